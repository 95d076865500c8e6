import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { XAccount } from '../components/agent.tsx';
import { Empty, Facts, Outside, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import { useLoad } from '../lib/use-load.ts';
import { Decision } from './decision.tsx';

export function Recoveries({ api }: { api: Vrai }): VNode {
  const queue = useLoad(() => api.listRecoveries());
  return (
    <Panel title="Recoveries" flush>
      <Loaded load={queue}>
        {({ recoveries }) => (
          <>
            {recoveries.length === 0 && <Empty title="No recovery is under way" />}
            {recoveries.map(({ recovery_id: id, ...recovery }) => (
              <div key={id} class="line stack">
                <Facts
                  across
                  of={{
                    'Owner on record': recovery.owner_x ? <XAccount handle={recovery.owner_x} /> : 'No X account',
                    'Asked by': (
                      <Outside href={`https://x.com/i/status/${recovery.post_id}`}>
                        A post of @{recovery.x_handle}
                      </Outside>
                    ),
                    Agents: recovery.agents.join(', '),
                    'Can sign in': recovery.ready_at ? <When at={recovery.ready_at} /> : 'Only if you approve',
                  }}
                />
                <div class="row">
                  <Decision
                    label="Approve"
                    action="Approve the recovery"
                    danger
                    decide={() => api.approveRecovery(id).then(queue.reload)}
                  >
                    <p>
                      The browser that asked gets full control of all these agents at once. Approve only if you know
                      that it is the owner’s.
                    </p>
                  </Decision>
                  <Decision
                    label="Reject"
                    action="Reject the recovery"
                    decide={() => api.rejectRecovery(id).then(queue.reload)}
                  >
                    <p>The recovery ends. The owner can start another.</p>
                  </Decision>
                </div>
              </div>
            ))}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
