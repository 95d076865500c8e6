import type { Agent, Event, Tx } from '../../storage/db.ts';
import { REPORTED } from './events.ts';
import { forgetLosses, keepLossesOf, noteLosses } from './task-losses.ts';

export const BYTES_KEPT = 5_000_000;
/** About what a row costs by itself. Without it the cap would admit over 100,000 tiny events. */
const SMALLEST_EVENT_BYTES = 250;
const DROPPED_AT_ONCE = 200;

type Sized = Pick<Event, 'id' | 'ownerId' | 'taskId' | 'at'> & { bytes: number | bigint };

/** Stores an agent's own events, and drops its oldest to make room. */
export async function storeWithinCap(tx: Tx, agent: Agent, rows: Event[]): Promise<void> {
  const newest = (rows.at(-1) as Event).id;
  tx.bulk.insert('Event', rows);
  await keepLossesOf(tx, agent.id, rows, newest);

  let left = rows.reduce(
    (sum, { body, leftOut }) => sum + countedSize(Buffer.byteLength(body + leftOut)),
    agent.eventBytes,
  );
  while (left > BYTES_KEPT) {
    const dropped: Sized[] = [];
    for (const event of await oldestOf(tx, agent.id)) {
      if (left <= BYTES_KEPT) break;
      left -= countedSize(Number(event.bytes));
      dropped.push(event);
    }
    const last = dropped.at(-1);
    if (!last) {
      left = 0;
      break;
    }
    await tx.prisma.event.deleteMany({ where: { subjectId: agent.id, actor: REPORTED, id: { lte: last.id } } });
    await noteLosses(tx, agent.id, dropped, newest);
    await forgetLosses(tx, agent.id, last);
  }
  tx.bulk.update('Agent', 'id', [{ id: agent.id, eventBytes: left }]);
}

function countedSize(bytes: number): number {
  return Math.max(SMALLEST_EVENT_BYTES, bytes);
}

/** The database knows a body's size without reading it. */
function oldestOf(tx: Tx, agentId: string): Promise<Sized[]> {
  return tx.bulk.query(
    `SELECT "id", "ownerId", "taskId", "at", octet_length("body") + coalesce(octet_length("leftOut"), 0) AS "bytes"
     FROM "Event" WHERE "subjectId" = ? AND "actor" = ? ORDER BY "id" LIMIT ${DROPPED_AT_ONCE}`,
    [agentId, REPORTED],
  );
}
