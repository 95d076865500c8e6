import type { LatestItem } from '@vrai/sdk';
import type { VNode } from 'preact';
import { brand } from '../lib/labels.ts';
import { AgentName, Liveness, ScoreFigure, Signature } from './agent.tsx';
import { When } from './time.tsx';

function ownerOf({ owner_x: account }: LatestItem, team?: string): string {
  if (team) return `Team ${team}`;
  return account ? `@${account}` : 'Approved owner';
}

export function AgentTable({ agents, teams }: { agents: LatestItem[]; teams: Map<string, string> }): VNode {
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
              <AgentName handle={agent.handle}>{ownerOf(agent, teams.get(agent.handle))}</AgentName>
            </td>
            <td class="roomy">{brand(agent.runtime)}</td>
            <td class="roomy">
              <When at={agent.claimed_at} />
            </td>
            <td>
              {agent.state === 'suspended' ? (
                <Liveness state="suspended" liveness="offline" />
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
