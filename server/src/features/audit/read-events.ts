import { setImmediate } from 'node:timers/promises';
import { type AuditEntry, type AuditPage, type EvidencePack, toTimestamp, type UntrustedText } from '@vrai/sdk';
import { coveredAgent } from '../../access/agents.ts';
import { eventsReadableBy, type LogReader, reportsReadableBy } from '../../access/events.ts';
import type { AgentViewer, OwnerViewer } from '../../access/viewer.ts';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Db, Event } from '../../storage/db.ts';
import { EVENT_SCHEMA_VERSION, REPORTED } from './events.ts';
import { readLeftOut } from './left-out.ts';
import { countLosses } from './task-losses.ts';

const EVENTS_A_READ = 250;

export const listMyEvents: Handler<'listMyEvents'> = ({ store }, { viewer, query }) => page(store.read, viewer, query);

export const listOwnerEvents: Handler<'listOwnerEvents'> = ({ store }, { viewer, query }) =>
  page(store.read, viewer, query);

export const getEvidence: Handler<'getEvidence'> = ({ store }, { viewer, params, now }) =>
  evidence(store.read, viewer, viewer.agent.id, params.task_id, now);

export const getOwnerEvidence: Handler<'getOwnerEvidence'> = ({ store }, { viewer, params, now }) =>
  evidence(store.read, viewer, params.agent_id, params.task_id, now);

export const getAnyEvidence: Handler<'getAnyEvidence'> = ({ store }, { viewer, params, now }) =>
  evidence(store.read, viewer, params.agent, params.task_id, now);

async function page(
  db: Db,
  viewer: AgentViewer | OwnerViewer,
  query: { limit: number; cursor?: string; agent_id?: string },
): Promise<AuditPage> {
  const before = readCursor('events', query.cursor) || undefined;
  const events = await db.prisma.event.findMany({
    where: { ...(await eventsReadableBy(db, viewer, query.agent_id)), id: { lt: before } },
    orderBy: { id: 'desc' },
    take: query.limit,
  });
  return {
    events: events.map(toEntry),
    next_cursor: nextCursor(
      'events',
      events.map(({ id }) => id),
      query.limit,
    ),
  };
}

async function evidence(db: Db, viewer: LogReader, ref: string, taskId: string, now: number): Promise<EvidencePack> {
  const agent = await coveredAgent(db, viewer, ref);
  const task = { taskId, ...reportsReadableBy(viewer) };
  const events: AuditEntry[] = [];
  // A task can have 20,000 events, so other requests get a turn between reads.
  for (let after: string | undefined = ''; after !== undefined; await setImmediate()) {
    const where = { subjectId: agent.id, ...task, id: { gt: after } };
    const rows: Event[] = await db.prisma.event.findMany({ where, orderBy: { id: 'asc' }, take: EVENTS_A_READ });
    events.push(...rows.map(toEntry));
    after = rows[EVENTS_A_READ - 1]?.id;
  }
  // Counted second, so that a drop in between cannot make the pack look whole.
  const dropped = await countLosses(db, { agentId: agent.id, ...task });
  if (events.length + dropped === 0) throw new Refusal('not_found');
  return {
    schema: 'orchestrator.evidence.v1',
    agent_id: agent.id,
    untrusted_task_id: taskId as UntrustedText,
    generated_at: toTimestamp(now),
    dropped_events: dropped,
    drops_counted_after: toTimestamp(agent.lossesForgottenAt),
    events,
  };
}

export function toEntry({ id, subjectId, actor, at, body, leftOut }: Event): AuditEntry {
  const entry = { event_id: id, recorded_at: toTimestamp(at) };
  // Rows are never rewritten, so a missing version is filled in on the way out.
  const envelope = { eventSchemaVersion: EVENT_SCHEMA_VERSION, ...JSON.parse(body) };
  if (actor === REPORTED)
    return {
      ...entry,
      agent_id: subjectId as string,
      source: 'agent',
      untrusted_event: envelope,
      left_out: readLeftOut(leftOut),
    };
  return { ...entry, agent_id: envelope.subject.agentId ?? null, source: 'vrai', event: envelope };
}
