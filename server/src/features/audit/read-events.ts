import {
  type AuditEntry,
  type AuditPage,
  type EventType,
  type EvidencePack,
  toTimestamp,
  type UntrustedText,
} from '@vrai/sdk';
import { coveredAgent, coveredAgents, mayBeFormerOwner } from '../../access.ts';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Agent, Db, Event, Prisma } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { EVENT_SCHEMA_VERSION, REPORTED } from './events.ts';
import { readLeftOut } from './left-out.ts';
import { countLosses } from './task-losses.ts';

const ABOUT_FORMER_AGENTS: EventType[] = ['owner.agent_released', 'owner.agent_deleted'];

export const listMyEvents: Handler<'listMyEvents'> = ({ store }, { agent, query }) =>
  page(store.read, { subjectId: agent.id, ...readableUnder(agent.ownerId) }, query);

export const listOwnerEvents: Handler<'listOwnerEvents'> = async ({ store: { read } }, { session, query }) => {
  const { ownerId } = session;
  const agents = query.agent_id
    ? [await coveredAgent(read, session, query.agent_id)]
    : await coveredAgents(read, session);
  const subjects = agents.map(({ id }) => id);
  if (!query.agent_id && !mayBeFormerOwner(session, agents)) subjects.push(ownerId);
  // One agent's key must not tell which others its owner has had.
  const hidden = session.agentId ? [{ subjectId: ownerId, type: { in: ABOUT_FORMER_AGENTS } }] : [];
  return page(read, { subjectId: { in: subjects }, ...readableUnder(ownerId), NOT: hidden }, query);
};

export const listAllEvents: Handler<'listAllEvents'> = ({ store }, { query }) =>
  page(store.read, { subjectId: query.agent_id }, query);

export const getEvidence: Handler<'getEvidence'> = async ({ store }, { agent, params, now }) =>
  evidence(store.read, agent, { taskId: params.task_id, ownerId: agent.ownerId ?? refuse('not_found') }, now);

export const getOwnerEvidence: Handler<'getOwnerEvidence'> = async ({ store: { read } }, { session, params, now }) =>
  evidence(
    read,
    await coveredAgent(read, session, params.agent_id),
    { taskId: params.task_id, ownerId: session.ownerId },
    now,
  );

export const getAnyEvidence: Handler<'getAnyEvidence'> = async ({ store: { read } }, { params, now }) =>
  evidence(read, await requireAgent(read, params.agent), { taskId: params.task_id }, now);

/** What an agent sent belongs to its owner at the time. Its key changes hands with it, so the key reads no more. */
function readableUnder(ownerId: string | null): Prisma.EventWhereInput {
  return { OR: [{ actor: { not: REPORTED } }, ...(ownerId ? [{ ownerId }] : [])] };
}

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

async function evidence(
  db: Db,
  agent: Agent,
  task: { taskId: string; ownerId?: string },
  now: number,
): Promise<EvidencePack> {
  const events = await db.prisma.event.findMany({ where: { subjectId: agent.id, ...task }, orderBy: { id: 'asc' } });
  // Counted second, so that a drop in between cannot make the pack look whole.
  const dropped = await countLosses(db, { agentId: agent.id, ...task });
  if (events.length + dropped === 0) throw new Refusal('not_found');
  return {
    schema: 'orchestrator.evidence.v1',
    agent_id: agent.id,
    untrusted_task_id: task.taskId as UntrustedText,
    generated_at: toTimestamp(now),
    dropped_events: dropped,
    drops_counted_after: toTimestamp(agent.lossesForgottenAt),
    events: events.map(toEntry),
  };
}

function toEntry({ id, subjectId, actor, at, body, leftOut }: Event): AuditEntry {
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
