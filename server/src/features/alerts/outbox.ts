import { type Alert, type EventData, toTimestamp } from '@vrai/sdk';
import { groupBy } from '../../core/collections.ts';
import type { Agent, Delivery, Destination, Tx } from '../../storage/db.ts';
import { wants } from './destination.ts';
import { gatheringTimeOf } from './schedule.ts';

/** Counted for each destination, type and agent apart, so that a flood pushes out only its own like. */
const MOST_WAITING_ALIKE = 50;

export interface NewAlert {
  ownerId: string;
  type: Alert['type'];
  agent?: Pick<Agent, 'id' | 'handle'>;
  details?: EventData;
}

interface Addressed {
  destination: Pick<Destination, 'id' | 'type'>;
  alert: NewAlert;
}

/** Stores each alert for every destination that wants it, and says how many alerts had one. */
export async function queueAlerts(tx: Tx, alerts: NewAlert[]): Promise<number> {
  const ownerIds = alerts.map(({ ownerId }) => ownerId);
  const found = await tx.bulk.select('Destination', 'ownerId', ownerIds, ['id', 'ownerId', 'type', 'state', 'kinds']);
  const byOwner = groupBy(found, ({ ownerId }) => ownerId);
  const addressed = alerts.flatMap((alert) =>
    (byOwner.get(alert.ownerId) ?? [])
      .filter((each) => wants(each, alert.type))
      .map((destination) => ({ destination, alert })),
  );
  if (addressed.length > 0) await queueFor(tx, addressed);
  return new Set(addressed.map(({ alert }) => alert)).size;
}

export async function queueFor(tx: Tx, addressed: Addressed[]): Promise<void> {
  const added = addressed.map(
    ({ destination, alert }): Delivery => ({
      id: tx.newId('msg'),
      destinationId: destination.id,
      ownerId: alert.ownerId,
      agentId: alert.agent?.id ?? null,
      type: alert.type,
      body: JSON.stringify(alertAt(tx.now, alert)),
      attempts: 0,
      dueAt: tx.now + gatheringTimeOf(destination),
    }),
  );
  const surplus = await pushedOutBy(tx, added);
  tx.bulk.insert('Delivery', added);
  tx.bulk.delete('Delivery', surplus);
}

export function alertAt(now: number, { type, agent, details = {} }: NewAlert): Alert {
  return {
    type,
    timestamp: toTimestamp(now),
    data: { agent_id: agent?.id ?? null, handle: agent?.handle ?? null, details },
  };
}

async function pushedOutBy({ prisma }: Tx, added: Delivery[]): Promise<Pick<Delivery, 'id'>[]> {
  const ownerId = { in: [...new Set(added.map((each) => each.ownerId))] };
  const agentId = { in: [...new Set(added.flatMap((each) => each.agentId ?? []))] };
  const waiting = await prisma.delivery.findMany({
    where: {
      OR: [
        { ownerId, agentId },
        { ownerId, agentId: null },
      ],
    },
    select: { id: true, destinationId: true, agentId: true, type: true },
    orderBy: { id: 'desc' },
  });
  const likeness = (row: (typeof waiting)[number]): string => `${row.destinationId} ${row.agentId} ${row.type}`;
  const alike = groupBy(waiting, likeness);
  return added
    .flatMap((row) => alike.get(likeness(row))?.slice(MOST_WAITING_ALIKE - 1) ?? [])
    .map(({ id }) => ({ id }));
}
