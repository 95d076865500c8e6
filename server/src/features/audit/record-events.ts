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
        at: tx.now,
        body: JSON.stringify(event),
      }),
    );
    tx.bulk.insert('Event', rows);
    const stored = rows.reduce((sum, { body }) => sum + sizeOf(body), agent.eventBytes);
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

function sizeOf(body: string): number {
  return Math.max(SMALLEST_EVENT_BYTES, Buffer.byteLength(body));
}

/** Gives the bytes that are left. */
async function dropOldest(tx: Tx, agentId: string, stored: number): Promise<number> {
  const where = { subjectId: agentId, actor: REPORTED };
  let left = stored;
  while (left > BYTES_KEPT) {
    const select = { id: true, body: true };
    const oldest = await tx.prisma.event.findMany({ where, select, orderBy: { id: 'asc' }, take: DROPPED_AT_ONCE });
    const last =
      oldest.find(({ body }) => {
        left -= sizeOf(body);
        return left <= BYTES_KEPT;
      }) ?? oldest.at(-1);
    if (!last) return 0;
    await tx.prisma.event.deleteMany({ where: { ...where, id: { lte: last.id } } });
  }
  return left;
}
