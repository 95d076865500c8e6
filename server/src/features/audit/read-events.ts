import { type AuditEntry, type AuditPage, type EvidencePack, toTimestamp, type UntrustedText } from '@vrai/sdk';
import { coveredAgent, coveredAgents } from '../../access.ts';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Db, Event, Prisma } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { EVENT_SCHEMA_VERSION, REPORTED } from './events.ts';

export const listMyEvents: Handler<'listMyEvents'> = ({ store }, { agent, query }) =>
  page(store.read, { subjectId: agent.id }, query);

export const listOwnerEvents: Handler<'listOwnerEvents'> = async ({ store: { read } }, { session, query }) => {
  if (query.agent_id) return page(read, { subjectId: (await coveredAgent(read, session, query.agent_id)).id }, query);
  const subjects = [session.ownerId, ...(await coveredAgents(read, session)).map(({ id }) => id)];
  // One agent's key must not tell which others its owner has had.
  const hidden = session.agentId ? [{ subjectId: session.ownerId, body: { contains: '"owner.agent_' } }] : [];
  return page(read, { subjectId: { in: subjects }, NOT: hidden }, query);
};

export const listAllEvents: Handler<'listAllEvents'> = ({ store }, { query }) =>
  page(store.read, { subjectId: query.agent_id }, query);

export const getEvidence: Handler<'getEvidence'> = ({ store }, { agent, params, now }) =>
  evidence(store.read, agent.id, params.task_id, now);

export const getOwnerEvidence: Handler<'getOwnerEvidence'> = async ({ store: { read } }, { session, params, now }) =>
  evidence(read, (await coveredAgent(read, session, params.agent_id)).id, params.task_id, now);

export const getAnyEvidence: Handler<'getAnyEvidence'> = async ({ store: { read } }, { params, now }) =>
  evidence(read, (await requireAgent(read, params.agent)).id, params.task_id, now);

async function page(
  db: Db,
  where: Prisma.EventWhereInput,
  query: { limit: number; cursor?: string },
): Promise<AuditPage> {
  const before = readCursor('events', query.cursor) || undefined;
  const events = await db.prisma.event.findMany({
    where: { ...where, id: { lt: before } },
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

async function evidence(db: Db, agentId: string, taskId: string, now: number): Promise<EvidencePack> {
  const events = await db.prisma.event.findMany({ where: { subjectId: agentId, taskId }, orderBy: { id: 'asc' } });
  if (events.length === 0) throw new Refusal('not_found');
  return {
    schema: 'orchestrator.evidence.v1',
    agent_id: agentId,
    untrusted_task_id: taskId as UntrustedText,
    generated_at: toTimestamp(now),
    events: events.map(toEntry),
  };
}

function toEntry({ id, subjectId, actor, at, body }: Event): AuditEntry {
  const entry = { event_id: id, recorded_at: toTimestamp(at) };
  // Rows are never rewritten, so a missing version is filled in on the way out.
  const envelope = { eventSchemaVersion: EVENT_SCHEMA_VERSION, ...JSON.parse(body) };
  if (actor === REPORTED)
    return { ...entry, agent_id: subjectId as string, source: 'agent', untrusted_event: envelope };
  return { ...entry, agent_id: envelope.subject.agentId ?? null, source: 'vrai', event: envelope };
}
