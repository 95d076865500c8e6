import type { Alert, EventData, EventReason, EventType, VraiEvent } from '@vrai/sdk';
import { VERSION } from '../../core/package.ts';
import type { Agent, Event, Tx } from '../../storage/db.ts';
import { queueAlert } from './outbox.ts';

export const EVENT_SCHEMA_VERSION = '1.0';
/** The actor of an event that an agent sent itself. */
export const REPORTED = 'reported';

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

/** Logs a change, and queues the owner's alert about it, in the transaction that makes it. */
export async function recordEvent(tx: Tx, happening: Happening): Promise<void> {
  tx.bulk.insert('Event', [eventRow(tx, happening)]);
  const { type, agent, ownerId = agent?.ownerId, data } = happening;
  if (ownerId && ALERTING.has(type)) await queueAlert(tx, ownerId, type as Alert['type'], agent, data);
}

/** For a batch that inserts many events at once, none of which alerts. */
export function eventRow(tx: Tx, { type, actor, agent, ownerId, reason, data = {} }: Happening): Event {
  const envelope: VraiEvent = {
    eventSchemaVersion: EVENT_SCHEMA_VERSION,
    producerVersion: VERSION,
    type,
    reasonCode: reason ?? null,
    correlation: { actor },
    // An agent's log passes to its next owner, so it never names this one.
    subject: agent ? { agentId: agent.id } : { ownerId },
    data,
    final: type === 'agent.deleted' || type === 'owner.deleted',
  };
  const subjectId = agent?.id ?? ownerId ?? null;
  return { id: tx.newId('evt'), subjectId, actor, taskId: null, at: tx.now, body: JSON.stringify(envelope) };
}

/** When a subject is deleted, only what the operator did to it stays on record. */
export async function forgetEvents(tx: Tx, subjectId: string): Promise<void> {
  await tx.prisma.event.deleteMany({ where: { subjectId, actor: { not: 'operator' } } });
}
