import type { LatestItem } from '@vrai/sdk';
import type { VNode } from 'preact';
import { brand } from '../lib/labels.ts';
import { AgentName, Liveness, ScoreFigure, Signature } from './agent.tsx';
import { When } from './time.tsx';

export function AgentTable({ agents }: { agents: LatestItem[] }): VNode {
  return (
    <table class="table agents">
      <thead>
        <tr>
          <th scope="col">Agent</th>
          <th scope="col" class="roomy">
            Runtime
          </th>
          <th scope="col" class="roomy">
            Claimed
          </th>
          <th scope="col">Last 30 days</th>
          <th scope="col">Score</th>
        </tr>
      </thead>
      <tbody>
        {agents.map((agent) => (
          <tr key={agent.handle}>
            <td>
              <AgentName handle={agent.handle}>{agent.owner_x ? `@${agent.owner_x}` : 'Approved owner'}</AgentName>
            </td>
            <td class="roomy">{brand(agent.runtime)}</td>
            <td class="roomy">
              <When at={agent.claimed_at} />
            </td>
            <td>
              {agent.state === 'suspended' ? (
                <Liveness state="suspended" online={false} />
              ) : (
                <Signature of={agent.signature} />
              )}
            </td>
            <td>
              <ScoreFigure score={agent.score} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
