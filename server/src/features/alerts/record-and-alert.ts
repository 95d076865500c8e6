import type { Tx } from '../../storage/db.ts';
import { type AlertingType, appendEvent, type EventInput } from '../audit/events.ts';
import { queueAlerts } from './outbox.ts';

/** Logs a change and queues the alert about it, in the transaction that makes it. An agent's alerts go to its owner. */
export async function recordAndAlert(tx: Tx, event: EventInput & { type: AlertingType }): Promise<void> {
  const { type, agent, ownerId = agent?.ownerId, data: details } = event;
  await appendEvent(tx, event);
  if (ownerId) await queueAlerts(tx, [{ ownerId, type, agent, details }]);
}
