import type { FleetAgent } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { Fragment } from 'preact';
import { AgentName, InStateFor, Liveness } from '../components/agent.tsx';
import { When } from '../components/time.tsx';
import { words } from '../lib/format.ts';
import { useQuery } from '../lib/use-query.ts';

const COLUMNS = ['Agent', 'Liveness', 'Team', 'Last check-in', 'Score', 'Card'];

interface Props {
  agents: FleetAgent[];
  details(agent: FleetAgent): ComponentChildren;
}

export function FleetTable({ agents, details }: Props): VNode {
  const [opened, open] = useQuery('agent');
  return (
    <table class="table fleet">
      <thead>
        <tr>
          {COLUMNS.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
          <th scope="col">
            <span class="unseen">Controls</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {agents.map((agent) => {
          const isOpen = agent.handle === opened;
          return (
            <Fragment key={agent.agent_id}>
              <Row agent={agent} isOpen={isOpen} onToggle={() => open(isOpen ? '' : agent.handle)} />
              {isOpen && (
                <tr class="details">
                  <td colSpan={COLUMNS.length + 1}>
                    <div class="stack">{details(agent)}</div>
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

function Row({ agent, isOpen, onToggle }: { agent: FleetAgent; isOpen: boolean; onToggle(): void }): VNode {
  const { handle, card, last_check_in_at: checkedInAt } = agent;
  return (
    <tr>
      <td>
        <AgentName handle={handle} />
      </td>
      <td>
        <Liveness state={agent.state} liveness={agent.liveness} />{' '}
        {agent.state === 'claimed' && <InStateFor status={agent} />}
      </td>
      <td data-label="Team">{agent.team ?? 'None'}</td>
      <td data-label="Last check-in">{checkedInAt ? <When at={checkedInAt} /> : 'Never'}</td>
      <td data-label="Score">{agent.score?.value ?? '–'}</td>
      <td data-label="Card">
        {card ? words(card.status) : 'None'}
        {card && !card.listed && <span class="quiet"> unlisted</span>}
      </td>
      <td>
        <button
          type="button"
          class="button small"
          aria-label={`Manage ${handle}`}
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          Manage
        </button>
      </td>
    </tr>
  );
}
