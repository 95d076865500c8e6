import { type AgentEvent, withoutCredentials } from '@vrai/sdk';
import { writeAsAgent } from '../../access.ts';
import type { Handler } from '../../call.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Event, Tx } from '../../storage/db.ts';
import { REPORTED } from './events.ts';

export const BYTES_KEPT = 5_000_000;
/** About what a row costs by itself. Without it the cap would admit over 100,000 tiny events. */
const SMALLEST_EVENT_BYTES = 250;
const DROPPED_AT_ONCE = 200;

export const recordEvents: Handler<'recordEvents'> = async (context, call) => {
  const events = call.body.events.map((event, index) => storable(event, index, context.settings.VRAI_AUDIT_FAMILIES));
  return writeAsAgent(context, call, async (tx, agent) => {
    if (!agent.ownerId) throw new Refusal('not_claimed');
    const rows = events.map(
      (event): Event => ({
        id: tx.newId('evt'),
        subjectId: agent.id,
        actor: REPORTED,
        taskId: event.correlation?.taskId ?? null,
        series: null,
        at: tx.now,
        body: JSON.stringify(event),
      }),
    );
    tx.bulk.insert('Event', rows);
    const stored = rows.reduce((sum, { body }) => sum + countedSize(Buffer.byteLength(body)), agent.eventBytes);
    tx.bulk.update('Agent', 'id', [{ id: agent.id, eventBytes: await dropOldest(tx, agent.id, stored) }]);
    return { event_ids: rows.map(({ id }) => id) };
  });
};

function storable(event: AgentEvent, index: number, families: string[]): AgentEvent {
  const cleaned = withoutCredentials(event);
  // A type that is itself a credential is gone by now.
  const family = cleaned.type?.split(/[.:/]/)[0];
  if (!family || !isRecorded(family, families)) throw invalidField(`events[${index}].type`);
  return cleaned;
}

function isRecorded(family: string, families: string[]): boolean {
  return !families.includes('none') && (families.includes('all') || families.includes(family));
}

function countedSize(bytes: number): number {
  return Math.max(SMALLEST_EVENT_BYTES, bytes);
}

/** Gives the bytes that are left. */
async function dropOldest(tx: Tx, agentId: string, stored: number): Promise<number> {
  const where = { subjectId: agentId, actor: REPORTED };
  let left = stored;
  while (left > BYTES_KEPT) {
    // The database knows a body's size without reading it.
    const oldest = await tx.bulk.query<{ id: string; bytes: number | bigint }>(
      `SELECT "id", octet_length("body") AS "bytes" FROM "Event"
       WHERE "subjectId" = ? AND "actor" = ? ORDER BY "id" LIMIT ${DROPPED_AT_ONCE}`,
      [agentId, REPORTED],
    );
    const last =
      oldest.find(({ bytes }) => {
        left -= countedSize(Number(bytes));
        return left <= BYTES_KEPT;
      }) ?? oldest.at(-1);
    if (!last) return 0;
    await tx.prisma.event.deleteMany({ where: { ...where, id: { lte: last.id } } });
  }
  return left;
}
