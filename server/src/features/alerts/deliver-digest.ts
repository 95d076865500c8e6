import { DAY_S, MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { Outcome } from '../../outbound/outcome.ts';
import type { Delivery, Destination, Prisma, Tx } from '../../storage/db.ts';
import { noteOutcome } from './destination.ts';
import { ATTEMPT_S, MOST_ATTEMPTS, QUIET_S, scheduleRetries } from './schedule.ts';
import { sendDigest } from './send.ts';
import type { Turn } from './turn.ts';

/** A steady stream of alerts holds back the first of them no longer than this. */
const LONGEST_GATHERING_S = MINUTE_S;
/** One for each agent of a full team. */
const ALERTS_A_MESSAGE = 10_000;
/** After so many attempts the usual gaps apply too, so that a service which always answers 429 is not pestered. */
const PROMPT_ATTEMPTS = 3;

interface Batch {
  destination: Destination;
  deliveries: Delivery[];
  /** Selects them again, without a list of their ids. */
  taken: Prisma.DeliveryWhereInput;
}

/** Sends all that waits for a person as one message, and says how many alerts that was. */
export async function deliverDigest(context: Context, turn: Turn): Promise<number> {
  if (await isGathering(context, turn)) return 0;
  const batch = await turn.write((tx) => takeBatch(tx, turn));
  if (!batch) return 0;
  const alerts = batch.deliveries.map(({ body }) => JSON.parse(body));
  const outcome = await sendDigest(context, batch.destination, alerts);
  await turn.write((tx) => settle(tx, batch, outcome));
  return alerts.length;
}

/** An alert that has not been tried falls due `QUIET_S` after it was raised. */
async function isGathering({ store }: Context, { destinationId, dueBy }: Turn): Promise<boolean> {
  const { _min: first, _max: last } = await store.read.prisma.delivery.aggregate({
    where: { destinationId, attempts: 0 },
    _min: { dueAt: true },
    _max: { dueAt: true },
  });
  return dueBy < Math.min(last.dueAt ?? 0, (first.dueAt ?? 0) - QUIET_S + LONGEST_GATHERING_S);
}

async function takeBatch(tx: Tx, { destinationId, dueBy }: Turn): Promise<Batch | undefined> {
  const { prisma, now } = tx;
  const destination = await prisma.destination.findUnique({
    where: { id: destinationId, heldUntil: { lte: now }, deliveries: { some: { dueAt: { lte: dueBy } } } },
  });
  if (!destination) return undefined;
  // Those that wait for a retry come along, so that nobody hears of a recovery before its outage.
  const deliveries = await prisma.delivery.findMany({
    where: { destinationId },
    orderBy: { id: 'asc' },
    take: ALERTS_A_MESSAGE,
  });
  const range = { destinationId, id: { lte: deliveries.at(-1)?.id } };
  await scheduleRetries(tx, deliveries, { ...range, OR: [{ attempts: 0 }, { dueAt: { lte: now } }] });
  // This keeps other instances off the destination.
  await prisma.destination.update({ where: { id: destinationId }, data: { heldUntil: now + ATTEMPT_S } });
  // Another instance can yet add an alert with a lower id, but that one has had no attempt.
  return { destination, deliveries, taken: { ...range, attempts: { gt: 0 } } };
}

async function settle(tx: Tx, { destination, taken }: Batch, outcome: Outcome): Promise<void> {
  const { prisma, now } = tx;
  const { result, retryAfterS = 0 } = outcome;
  const heldUntil = now + Math.min(Math.ceil(retryAfterS), DAY_S);
  await noteOutcome(tx, destination, outcome);
  await prisma.destination.updateMany({ where: { id: destination.id }, data: { heldUntil } });
  await prisma.delivery.deleteMany({
    where: result === 'delivered' ? taken : { ...taken, attempts: { gte: MOST_ATTEMPTS } },
  });
  if (retryAfterS > 0) {
    const where = { ...taken, attempts: { gt: 0, lte: PROMPT_ATTEMPTS } };
    await prisma.delivery.updateMany({ where, data: { dueAt: heldUntil } });
  }
}
