import { type Alert, type EventData, toTimestamp } from '@vrai/sdk';
import type { Agent, Delivery, Tx } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';

/** Counted for each type and agent apart, so that a flood pushes out only its own like. */
const MOST_WAITING_ALIKE = 50;

export interface NewAlert {
  ownerId: string;
  type: Alert['type'];
  agent?: Pick<Agent, 'id' | 'handle'>;
  details?: EventData;
}

/** Stores each alert whose owner has a working webhook, and says how many that was. */
export async function queueAlerts(tx: Tx, alerts: NewAlert[]): Promise<number> {
  const ownerIds = alerts.map(({ ownerId }) => ownerId);
  const [webhooks, waiting] = await tx.bulk.selectAll(
    rowsOf('Webhook', 'ownerId', ownerIds, ['ownerId', 'disabled']),
    rowsOf('Delivery', 'ownerId', ownerIds, ['id', 'ownerId', 'agentId', 'type']),
  );
  const listening = new Set(webhooks.filter(({ disabled }) => !disabled).map(({ ownerId }) => ownerId));
  const added = alerts.filter(({ ownerId }) => listening.has(ownerId)).map((each) => deliveryOf(tx, each));
  tx.bulk.insert('Delivery', added);

  const surplus = added.flatMap(({ ownerId, agentId, type }) => {
    const alike = waiting.filter((row) => row.ownerId === ownerId && row.agentId === agentId && row.type === type);
    const newestFirst = alike.map(({ id }) => id).sort((a, b) => (a < b ? 1 : -1));
    return newestFirst.slice(MOST_WAITING_ALIKE - 1);
  });
  tx.bulk.delete(
    'Delivery',
    surplus.map((id) => ({ id })),
  );
  return added.length;
}

function deliveryOf(tx: Tx, { ownerId, type, agent, details = {} }: NewAlert): Delivery {
  const agentId = agent?.id ?? null;
  const alert: Alert = {
    type,
    timestamp: toTimestamp(tx.now),
    data: { agent_id: agentId, handle: agent?.handle ?? null, details },
  };
  return { id: tx.newId('msg'), ownerId, agentId, type, body: JSON.stringify(alert), attempts: 0, dueAt: tx.now };
}
