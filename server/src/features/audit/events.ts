import type { Alert, EventData, EventReason, EventType, VraiEvent } from '@vrai/sdk';
import { VERSION } from '../../core/package.ts';
import type { Agent, Event, Tx } from '../../storage/db.ts';

export const EVENT_SCHEMA_VERSION = '1.0';
/** The actor of an event that an agent sent itself. */
export const REPORTED = 'reported';

/** Of each type, for each agent and owner, so that a flood pushes out only its own like. */
const SERIES_KEPT = 1000;

export type Actor = VraiEvent['correlation']['actor'];

/** What happened, and to whom: an agent, else an owner, else a person, else the service. */
export interface EventInput {
  type: EventType;
  actor: Actor;
  agent?: Pick<Agent, 'id' | 'handle' | 'ownerId' | 'team'>;
  ownerId?: string;
  personId?: string;
  reason?: EventReason;
  data?: EventData;
}

/** The owner has to hear of these, so they go through `recordAndAlert`. */
export type AlertingType = EventType & Alert['type'];

/** Logs a change in the transaction that makes it. */
export function recordEvent(tx: Tx, event: EventInput & { type: Exclude<EventType, AlertingType> }): Promise<void> {
  return appendEvent(tx, event);
}

export async function appendEvent(tx: Tx, event: EventInput): Promise<void> {
  const { type, actor } = event;
  const row = eventRow(tx, event);
  const series = row.subjectId && actor !== 'operator' ? type : null;
  await tx.prisma.event.createMany({ data: { ...row, series } });
  if (series) await dropSurplus(tx, { subjectId: row.subjectId, series });
}

async function dropSurplus({ prisma }: Tx, where: Pick<Event, 'subjectId' | 'series'>): Promise<void> {
  const surplus = await prisma.event.findFirst({
    where,
    select: { id: true },
    orderBy: { id: 'desc' },
    skip: SERIES_KEPT,
  });
  if (surplus) await prisma.event.deleteMany({ where: { ...where, id: { lte: surplus.id } } });
}

/** For a batch that inserts many events at once, none of which alerts or comes in floods. */
export function eventRow(tx: Tx, { type, actor, agent, ownerId, personId, reason, data = {} }: EventInput): Event {
  const envelope: VraiEvent = {
    eventSchemaVersion: EVENT_SCHEMA_VERSION,
    producerVersion: VERSION,
    type,
    reasonCode: reason ?? null,
    correlation: { actor, actorId: actor === 'vrai' ? undefined : tx.actorId },
    // An agent's next owner reads these too, so they never name this one.
    subject: agent ? { agentId: agent.id } : { ownerId },
    data: personId ? { ...data, person_id: personId } : data,
    final: type === 'agent.deleted' || type === 'owner.deleted',
  };
  const subjectId = agent?.id ?? ownerId ?? personId ?? null;
  return {
    id: tx.newId('evt'),
    subjectId,
    actor,
    type,
    ownerId: null,
    teamId: agent?.team ? agent.ownerId : null,
    taskId: null,
    series: null,
    at: tx.now,
    body: JSON.stringify(envelope),
    leftOut: null,
    retryHash: null,
  };
}

/** When a subject is deleted, only what the operator did to it stays on record. */
export async function forgetEvents(tx: Tx, subjectId: string): Promise<void> {
  await tx.prisma.event.deleteMany({ where: { subjectId, actor: { not: 'operator' } } });
}
