import type { RecoveryQueue, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { Empty, Facts, Outside, Panel, Tag } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Search } from '../components/search.tsx';
import { When } from '../components/time.tsx';
import { number } from '../lib/format.ts';
import { useLiveLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { agentAddress, ownerAddress } from './addresses.ts';
import { Decision } from './decision.tsx';

type Recovery = RecoveryQueue['recoveries'][number];

const EXPLANATIONS = {
  not_found: 'This recovery is over: it was rejected, cancelled or used, or it ran out. The owner’s page says which.',
  no_answer: 'It may have been done all the same. It is safe to try again.',
};

export function Recoveries({ api }: { api: Vrai }): VNode {
  const [typed, search] = useQuery('recovery');
  const queue = useLiveLoad(() => api.listRecoveries());
  const part = typed.replace(/^@/, '').toLowerCase();
  const matches = ({ owner_x: owner, x_handle: asker, agents }: Recovery): boolean =>
    [owner, asker, ...agents].some((name) => name?.toLowerCase().includes(part));
  const length = queue.value && <span class="quiet">{number(queue.value.recoveries.length)} under way</span>;
  return (
    <Panel title="Recoveries" aside={length} flush>
      <Search label="Agent or X handle" text={typed} onSearch={search} />
      <Loaded load={queue}>
        {({ recoveries }) => (
          <>
            {!recoveries.some(matches) && <Empty title={part ? 'Nothing matches' : 'No recovery is under way'} />}
            {recoveries.filter(matches).map((recovery) => (
              <Line key={recovery.recovery_id} api={api} recovery={recovery} />
            ))}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Line({ api, recovery }: { api: Vrai; recovery: Recovery }): VNode {
  const { recovery_id: id, x_handle: asker, agents, state, ready_at: readyAt } = recovery;
  const owner = recovery.owner_x ? `@${recovery.owner_x}` : 'an owner with no X account';
  const stake = agents.join(', ') || 'the owner’s record';
  return (
    <div class="line stack">
      <Facts
        across
        of={{
          'Owner on record': <a href={ownerAddress(recovery.owner_id)}>{owner}</a>,
          'Asked by': <Outside href={`https://x.com/i/status/${recovery.post_id}`}>A post of @{asker}</Outside>,
          Agents: agents.length > 0 && (
            <span class="row">
              {agents.map((handle) => (
                <span key={handle}>
                  <a href={agentAddress(handle)}>{handle}</a>{' '}
                  {recovery.suspended_agents.includes(handle) && <Tag tone="bad">Suspended</Tag>}
                </span>
              ))}
            </span>
          ),
          'Can sign in': state === 'ready' ? 'Now' : readyAt ? <When at={readyAt} /> : 'Only if you approve',
        }}
      />
      <div class="row">
        {recovery.approved && <Tag tone="good">Approved</Tag>}
        {state !== 'ready' && (
          <Decision
            label="Approve"
            action={`Let @${asker} in`}
            danger
            explanations={EXPLANATIONS}
            decide={() => saying(`The recovery by @${asker} is approved.`, api.approveRecovery(id))}
          >
            <p>
              The browser that asked gets full control of {stake} at once. Approve only if you know that it belongs to
              the owner on record, {owner}.
            </p>
          </Decision>
        )}
        <Decision
          label="Reject"
          action={`Reject the recovery by @${asker}`}
          explanations={EXPLANATIONS}
          decide={() => saying(`The recovery by @${asker} is rejected.`, api.rejectRecovery(id))}
        >
          <p>The recovery of {stake} ends. The owner can start another.</p>
        </Decision>
      </div>
    </div>
  );
}
