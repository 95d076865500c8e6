import type { AuditEntry, NamedAuditPage, Query, Vrai } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { ComponentChildren, VNode } from 'preact';
import { Entry, type Names } from '../components/audit-trail.tsx';
import { Empty } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { unless } from '../lib/errors.ts';
import { actorIdOf, actorOf } from '../lib/event-sentences.ts';
import { dateTime } from '../lib/format.ts';
import { agentAddress, ownerAddress } from './addresses.ts';

const EVENTS_A_PAGE = 50;

interface Props {
  api: Vrai;
  /** A handle or an id as it was typed, or nothing. */
  agent: string;
  filter: Query<'listAllEvents'>;
}

export function LogEntries({ api, agent, filter }: Props): VNode {
  async function read(cursor?: string): Promise<NamedAuditPage> {
    const ref = agentRef(agent);
    // A deleted agent still has events, under its id.
    const id = ref && !ref.includes('_') ? (await api.inspectAgent(ref)).agent_id : ref;
    return api.listAllEvents({ ...filter, agent_id: id || filter.agent_id, limit: EVENTS_A_PAGE, cursor });
  }

  function lines(found: NamedAuditPage | null): ComponentChildren {
    if (!found) return <Empty title="No agent has that handle">A deleted agent goes by its id.</Empty>;
    const { events, next_cursor: next } = found;
    const names: Names = new Map(found.names.map(({ id, untrusted_name: name }) => [id, name]));
    return [
      events.map((entry) => <Line key={entry.event_id} api={api} entry={entry} names={names} />),
      next && events.length < EVENTS_A_PAGE && (
        <p class="line quiet">The search has not reached the oldest events yet. The next page goes on.</p>
      ),
    ];
  }

  return (
    <Pages read={(cursor) => unless(read(cursor), 'not_found')} whenEmpty={<Empty title="No event matches" />}>
      {lines}
    </Pages>
  );
}

function Line({ api, entry, names }: { api: Vrai; entry: AuditEntry; names: Names }): VNode {
  const { agent_id: agentId, recorded_at: at } = entry;
  const event = entry.source === 'vrai' ? entry.event : undefined;
  const actorId = actorIdOf(entry);
  const ownerId = event?.subject.ownerId;
  return (
    <div class="log-line">
      <time class="quiet" dateTime={at}>
        {dateTime(at)}
      </time>
      <Entry
        entry={entry}
        about={names.get(agentId) ?? agentId}
        by={actorOf(entry, names.get(actorId) ?? actorId)}
        evidence={(agent, task) => api.getAnyEvidence(agent, task)}
      />
      {agentId && <a href={agentAddress(agentId)}>{names.get(agentId) ?? 'Deleted agent'}</a>}
      {ownerId && (
        <a href={ownerAddress(ownerId)}>
          <bdi>{names.get(ownerId) ?? 'Deleted owner'}</bdi>
        </a>
      )}
      {!agentId && !ownerId && <bdi>{names.get(event?.data.person_id)}</bdi>}
    </div>
  );
}
