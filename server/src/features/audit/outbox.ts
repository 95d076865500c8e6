import { type Alert, type EventData, toTimestamp } from '@vrai/sdk';
import type { Agent, Tx } from '../../storage/db.ts';

export async function isListening(tx: Tx, ownerId: string): Promise<boolean> {
  return (await tx.prisma.webhook.count({ where: { ownerId, disabled: false } })) > 0;
}

/** Stores an alert for delivery if the owner has a working webhook, and says whether they have. */
export async function queueAlert(
  tx: Tx,
  ownerId: string,
  type: Alert['type'],
  agent?: Pick<Agent, 'id' | 'handle'>,
  details: EventData = {},
): Promise<boolean> {
  if (!(await isListening(tx, ownerId))) return false;
  const agentId = agent?.id ?? null;
  const alert: Alert = {
    type,
    timestamp: toTimestamp(tx.now),
    data: { agent_id: agentId, handle: agent?.handle ?? null, details },
  };
  await tx.prisma.delivery.create({
    data: { id: tx.newId('msg'), ownerId, agentId, body: JSON.stringify(alert), attempts: 0, dueAt: tx.now },
  });
  return true;
}
