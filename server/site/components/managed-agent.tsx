import { fromTimestamp, type ManagedAgent } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { dateTime } from '../lib/format.ts';
import { Now } from '../lib/now.ts';
import { AgentName, Description, Liveness, ScoreFigure, Signature } from './agent.tsx';
import { Facts, Notice } from './layout.tsx';
import { When } from './time.tsx';

/** An agent as its owner and the operator see it. The children are what they can do to it. */
export function ManagedAgentPanel({ agent, children }: { agent: ManagedAgent; children?: ComponentChildren }): VNode {
  const when = (at: string | null, otherwise?: string): ComponentChildren => (at ? <When at={at} /> : otherwise);
  const now = useContext(Now);
  const isOverdue = !agent.online && agent.next_deadline_at !== null && fromTimestamp(agent.next_deadline_at) < now;
  return (
    <section class="panel" aria-label={agent.handle}>
      <div class="panel-body stack">
        <div class="spread">
          <div class="row">
            <AgentName handle={agent.handle} />
            <Liveness state={agent.state} liveness={agent.liveness} />
          </div>
          <div class="row wide">
            <Signature of={agent.signature} />
            <ScoreFigure score={agent.score} />
          </div>
        </div>
        {agent.suspension_reason && (
          <Notice tone="warn">The operator suspended this agent. Reason: {agent.suspension_reason}.</Notice>
        )}
        {agent.text_hidden && (
          <Notice tone="warn">The operator has hidden its description and card from the public.</Notice>
        )}
        <Description text={agent.untrusted_description} />
        <Facts
          across
          of={{
            'Last check-in': when(agent.last_check_in_at, 'Never'),
            [isOverdue ? 'Missed deadline' : 'Next deadline']: when(agent.next_deadline_at),
            'Paused until': agent.paused_until && dateTime(agent.paused_until),
            'Key issued': when(agent.key_issued_at, 'No key'),
            Claimed: when(agent.claimed_at, 'Not yet'),
            Team: agent.team,
            Owner: !agent.team && agent.untrusted_owner_name && <bdi>{agent.untrusted_owner_name}</bdi>,
          }}
        />
      </div>
      {children && <div class="panel-foot row">{children}</div>}
    </section>
  );
}
