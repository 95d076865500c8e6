import type { Alert, EventData, EventReason, EventType, VraiEvent } from '@vrai/sdk';
import { VERSION } from '../../core/package.ts';
import type { Agent, Event, Tx } from '../../storage/db.ts';
import { queueAlerts } from '../alerts/outbox.ts';
import { askForLook } from '../alerts/watch.ts';

export const EVENT_SCHEMA_VERSION = '1.0';
/** The actor of an event that an agent sent itself. */
export const REPORTED = 'reported';

/** Of each type, for each agent and owner, so that a flood pushes out only its own like. */
const SERIES_KEPT = 1000;

export type Actor = VraiEvent['correlation']['actor'];

/** What happened, and to whom: an agent, else an owner, else the service. */
export interface Happening {
  type: EventType;
  actor: Actor;
  agent?: Pick<Agent, 'id' | 'handle' | 'ownerId'>;
  ownerId?: string;
  reason?: EventReason;
  data?: EventData;
}

const ALERTING: ReadonlySet<string> = new Set<EventType & Alert['type']>([
  'agent.suspended',
  'agent.released',
  'agent.deleted',
  'key.rotated',
  'key.reissued',
  'key.revoked',
  'key.replaced',
  'card.published',
  'card.deleted',
  'proof.added',
  'proof.removed',
  'recovery.started',
]);

/** After these an owner answers for an agent that may be silent already. */
const STARTS_A_WATCH: readonly EventType[] = ['claim.completed', 'agent.reinstated'];

/** Logs a change, and queues the owner's alert about it, in the transaction that makes it. */
export async function recordEvent(tx: Tx, happening: Happening): Promise<void> {
  const { type, actor, agent, ownerId = agent?.ownerId, data: details } = happening;
  const row = eventRow(tx, happening);
  const series = row.subjectId && actor !== 'operator' ? type : null;
  tx.bulk.insert('Event', [{ ...row, series }]);
  if (series) await dropSurplus(tx, { subjectId: row.subjectId, series });

  if (ownerId && ALERTING.has(type)) await queueAlerts(tx, [{ ownerId, type: type as Alert['type'], agent, details }]);
  if (agent && STARTS_A_WATCH.includes(type)) await askForLook(tx, [agent.id]);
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
export function eventRow(tx: Tx, { type, actor, agent, ownerId, reason, data = {} }: Happening): Event {
  const envelope: VraiEvent = {
    eventSchemaVersion: EVENT_SCHEMA_VERSION,
    producerVersion: VERSION,
    type,
    reasonCode: reason ?? null,
    correlation: { actor },
    // An agent's next owner reads these too, so they never name this one.
    subject: agent ? { agentId: agent.id } : { ownerId },
    data,
    final: type === 'agent.deleted' || type === 'owner.deleted',
  };
  const subjectId = agent?.id ?? ownerId ?? null;
  return {
    id: tx.newId('evt'),
    subjectId,
    actor,
    type,
    ownerId: null,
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
