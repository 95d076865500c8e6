import type { Actor, AuditEntry, AuditPage, EvidencePack } from '@vrai/sdk';
import type { VNode } from 'preact';
import { download } from '../lib/download.ts';
import { unless } from '../lib/errors.ts';
import { actorIdOf, actorOf, sentenceOf } from '../lib/event-sentences.ts';
import { AgentText } from './agent.tsx';
import { Form } from './form.tsx';
import { Empty, Panel, Tag } from './layout.tsx';
import { Pages } from './pages.tsx';
import { When } from './time.tsx';

const EVENTS_A_PAGE = 12;

interface Props {
  list(query: { limit: number; cursor?: string }): Promise<AuditPage>;
  evidence(agentId: string, taskId: string): Promise<EvidencePack>;
  /** For those who may know who acted. */
  actor?(id: string): Promise<Actor>;
  /** Without it, or where it has no answer, an agent goes by its id. */
  handleOf?(agentId: string): Promise<string | undefined>;
}

export function AuditTrail({ list, evidence, actor, handleOf }: Props): VNode {
  async function read(cursor?: string): Promise<AuditPage & Record<'actors' | 'handles', Names>> {
    const found = await list({ limit: EVENTS_A_PAGE, cursor });
    const agentIds = found.events.map(({ agent_id: id }) => id);
    const [actors, handles] = await Promise.all([
      namesOf(
        found.events.map(actorIdOf),
        actor && (async (id) => (await unless(actor(id), 'not_found'))?.untrusted_name ?? id),
      ),
      namesOf(agentIds, handleOf),
    ]);
    return { ...found, actors, handles };
  }

  return (
    <Panel title="Audit trail" flush>
      <Pages read={read} whenEmpty={<Empty title="No events here" />}>
        {({ events, actors, handles }) =>
          events.map((entry) => (
            <Entry
              key={entry.event_id}
              entry={entry}
              evidence={evidence}
              about={handles.get(entry.agent_id) ?? entry.agent_id}
              by={actorOf(entry, actors.get(actorIdOf(entry)))}
            />
          ))
        }
      </Pages>
    </Panel>
  );
}

type Id = string | null | undefined;
export type Names = Map<Id, string | undefined>;

/** Asks once for each id. */
async function namesOf(ids: Id[], nameOf?: (id: string) => Promise<string | undefined>): Promise<Names> {
  return new Map(
    await Promise.all([...new Set(ids)].map(async (id) => [id, id ? await nameOf?.(id) : undefined] as const)),
  );
}

/** An agent's own event shows its type as it is, known or not. */
export function Entry({
  entry,
  about,
  by,
  evidence,
}: { entry: AuditEntry; about: string | null; by?: string } & Pick<Props, 'evidence'>): VNode {
  const own = entry.source === 'vrai';
  const event = own ? entry.event : entry.untrusted_event;
  const json = <pre class="code">{JSON.stringify(event, null, 2)}</pre>;
  const taskId = own ? undefined : entry.untrusted_event.correlation?.taskId;
  return (
    <details class="event">
      <summary>
        <span class="row">
          {!own && <Tag tone="warn">Agent’s own</Tag>}
          {own ? (
            <span>{sentenceOf(entry.event, about)}</span>
          ) : (
            <>
              <bdi class="mono">{event.type}</bdi>
              <span class="quiet about">{about}</span>
            </>
          )}
          {by && (
            <span class="quiet">
              by <bdi>{by}</bdi>
            </span>
          )}
        </span>
        <span class="quiet">
          <When at={entry.recorded_at} />
        </span>
      </summary>
      <div class="stack">
        {own ? json : <AgentText>{json}</AgentText>}
        {!own && entry.left_out && entry.left_out.count > 0 && (
          <>
            <p>Taken out as credentials: {entry.left_out.count}.</p>
            <AgentText>{entry.left_out.untrusted_paths.join(', ')}</AgentText>
          </>
        )}
        {!own && taskId && (
          <Form
            button="Download the task’s evidence pack"
            look="small"
            onSubmit={async () => downloadPack(await evidence(entry.agent_id, taskId))}
          />
        )}
      </div>
    </details>
  );
}

function downloadPack(pack: EvidencePack): void {
  download(`evidence-${pack.agent_id}.json`, 'application/json', JSON.stringify(pack, null, 2));
}
