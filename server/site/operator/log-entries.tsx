import type { ActorRole, AuditEntry, NamedAuditPage, Query, Vrai } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { VNode } from 'preact';
import { Entry } from '../components/audit-trail.tsx';
import { Empty } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { unless } from '../lib/errors.ts';
import { dateTime } from '../lib/format.ts';
import { useLoad } from '../lib/use-load.ts';
import { agentAddress, ownerAddress } from './addresses.ts';

const EVENTS_A_PAGE = 50;
/** The sentences of an agent's doings and of Vrai's own say who acted. */
const ROLES: Partial<Record<ActorRole, string>> = { operator: 'the operator', owner: 'the owner' };

type Names = Map<string | null | undefined, string>;

interface Props {
  api: Vrai;
  /** A handle or an id as it was typed, or nothing. */
  agent: string;
  filter: Query<'listAllEvents'>;
}

export function LogEntries({ api, agent, filter }: Props): VNode {
  const { cursor, controls } = usePaging();

  async function read(): Promise<NamedAuditPage | null> {
    const ref = agentRef(agent);
    // A deleted agent still has events, under its id.
    const id = ref && !ref.includes('_') ? (await api.inspectAgent(ref)).agent_id : ref;
    return api.listAllEvents({ ...filter, agent_id: id || filter.agent_id, limit: EVENTS_A_PAGE, cursor });
  }

  const page = useLoad(() => unless(read(), 'not_found'), cursor);
  return (
    <Loaded load={page}>
      {(found) => {
        if (!found) return <Empty title="No agent has that handle">A deleted agent goes by its id.</Empty>;
        const { events, next_cursor: next } = found;
        const names: Names = new Map(found.names.map(({ id, untrusted_name: name }) => [id, name]));
        return (
          <>
            {events.length === 0 && !next && <Empty title={cursor ? 'That was everything' : 'No event matches'} />}
            {events.map((entry) => (
              <Line key={entry.event_id} api={api} entry={entry} names={names} />
            ))}
            {next && events.length < EVENTS_A_PAGE && (
              <p class="line quiet">The search has not reached the oldest events yet. The next page goes on.</p>
            )}
            {controls(next)}
          </>
        );
      }}
    </Loaded>
  );
}

function Line({ api, entry, names }: { api: Vrai; entry: AuditEntry; names: Names }): VNode {
  const { agent_id: agentId, recorded_at: at } = entry;
  const event = entry.source === 'vrai' ? entry.event : undefined;
  const ownerId = event?.subject.ownerId;
  return (
    <div class="log-line">
      <time class="quiet" dateTime={at}>
        {dateTime(at)}
      </time>
      <Entry
        entry={entry}
        about={names.get(agentId) ?? agentId}
        by={actorOf(entry, names)}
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

function actorOf(entry: AuditEntry, names: Names): string | undefined {
  if (entry.source !== 'vrai') return undefined;
  const { actor, actorId } = entry.event.correlation;
  // Whoever asks for a recovery may not be the owner.
  if (!actorId) return entry.event.type === 'recovery.started' ? undefined : ROLES[actor];
  const name = names.get(actorId) ?? actorId;
  // A token's label could pass for a person's address.
  return actorId.startsWith('tok_') ? `the token “${name}”` : name;
}
