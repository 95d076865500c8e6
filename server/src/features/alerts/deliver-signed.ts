import type { Context } from '../../context.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Delivery, Tx } from '../../storage/db.ts';
import { noteOutcome } from './destination.ts';
import { MOST_ATTEMPTS, scheduleRetries } from './schedule.ts';
import { sendSigned } from './send.ts';
import type { Turn } from './turn.ts';

const ALERTS_A_ROUND = 5;
/** No round starts later than this in a turn. */
const TURN_S = 5;

/** Sends a webhook its alerts, one a request, and says how many it tried. */
export async function deliverSigned(context: Context, turn: Turn): Promise<number> {
  const { clock, stopping } = context;
  const { destinationId, write } = turn;
  const endsAt = clock.now() + TURN_S;
  let attempted = 0;
  // One at a time until the receiver takes one, so that one which hangs holds a single connection.
  let size = 1;
  while (!stopping.aborted && clock.now() < endsAt) {
    const { due, more } = await write((tx) => takeDue(tx, turn, size));
    const outcomes = await sendRound(context, turn, due);
    attempted += outcomes.length;
    if (!more) return attempted;
    size = outcomes.every(({ result }) => result === 'delivered') ? ALERTS_A_ROUND : 1;
  }
  // The rest goes to the back of the queue, and so to a later run.
  await write(({ prisma, now }) =>
    prisma.delivery.updateMany({ where: { destinationId, dueAt: { lt: now } }, data: { dueAt: now } }),
  );
  return attempted;
}

async function takeDue(
  tx: Tx,
  { destinationId, dueBy }: Turn,
  size: number,
): Promise<{ due: Delivery[]; more: boolean }> {
  const where = { destinationId, dueAt: { lte: dueBy } };
  const found = await tx.prisma.delivery.findMany({ where, orderBy: { id: 'asc' }, take: size + 1 });
  const due = found.slice(0, size);
  // This also keeps other instances off these.
  await scheduleRetries(tx, due, { id: { in: due.map(({ id }) => id) } });
  return { due, more: found.length > size };
}

async function sendRound(context: Context, { destinationId, write }: Turn, due: Delivery[]): Promise<Outcome[]> {
  const destination =
    due[0] && (await context.store.read.prisma.destination.findUnique({ where: { id: destinationId } }));
  if (!destination) return [];
  const outcomes = await Promise.all(due.map((delivery) => sendSigned(context, destination, delivery)));

  await write(async (tx) => {
    await noteOutcome(
      tx,
      destination,
      outcomes.find(({ result }) => result === 'gone') ?? (outcomes.at(-1) as Outcome),
    );
    const ended = due.filter(
      ({ attempts }, index) => outcomes[index]?.result === 'delivered' || attempts + 1 >= MOST_ATTEMPTS,
    );
    await tx.prisma.delivery.deleteMany({ where: { id: { in: ended.map(({ id }) => id) } } });
  });
  return outcomes;
}
