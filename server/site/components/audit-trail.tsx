import type { AuditEntry, AuditPage, EvidencePack } from '@vrai/sdk';
import type { VNode } from 'preact';
import { words } from '../lib/format.ts';
import { useLoad } from '../lib/use-load.ts';
import { AgentText } from './agent.tsx';
import { Form } from './form.tsx';
import { Empty, Panel, Tag } from './layout.tsx';
import { Loaded, usePaging } from './loaded.tsx';
import { When } from './time.tsx';

const EVENTS_A_PAGE = 12;

interface Props {
  list(query: { limit: number; cursor?: string }): Promise<AuditPage>;
  evidence(agentId: string, taskId: string): Promise<EvidencePack>;
  /** Handles by agent id, where they are known. */
  handles?: Record<string, string>;
  /** The trail is read again whenever this changes. */
  version?: number;
}

export function AuditTrail({ list, evidence, handles = {}, version }: Props): VNode {
  const { cursor, controls } = usePaging();
  const page = useLoad(() => list({ limit: EVENTS_A_PAGE, cursor }), `${version} ${cursor}`);
  return (
    <Panel title="Audit trail" flush>
      <Loaded load={page}>
        {({ events, next_cursor: next }) => (
          <>
            {events.length === 0 && <Empty title="No events here" />}
            {events.map((entry) => (
              <Entry
                key={entry.event_id}
                entry={entry}
                evidence={evidence}
                about={handles[entry.agent_id ?? ''] ?? entry.agent_id}
              />
            ))}
            {controls(next)}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

/** Any type is shown as it is, known or not. */
function Entry({
  entry,
  about,
  evidence,
}: { entry: AuditEntry; about: string | null } & Pick<Props, 'evidence'>): VNode {
  const own = entry.source === 'vrai';
  const event = own ? entry.event : entry.untrusted_event;
  const json = <pre class="code">{JSON.stringify(event, null, 2)}</pre>;
  const taskId = own ? undefined : entry.untrusted_event.correlation?.taskId;
  return (
    <details class="event">
      <summary>
        <span class="row">
          {!own && <Tag tone="warn">Agent’s own</Tag>}
          <bdi class="mono">{event.type}</bdi>
          {own && event.reasonCode && <Tag>{words(event.reasonCode)}</Tag>}
          <span class="quiet about">{about}</span>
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
            onSubmit={async () => download(await evidence(entry.agent_id, taskId))}
          />
        )}
      </div>
    </details>
  );
}

function download(pack: EvidencePack): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(pack, null, 2)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `evidence-${pack.agent_id}.json` }).click();
  URL.revokeObjectURL(href);
}
