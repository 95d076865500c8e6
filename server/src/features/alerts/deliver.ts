import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { Delivery, Tx } from '../../storage/db.ts';

const OWNERS_AT_ONCE = 50;
const ALERTS_A_ROUND = 5;
/** No round starts later than this in an owner's turn. */
const TURN_S = 5;
/** About three days in all. The first is longer than a delivery can take, so that tries do not overlap. */
const RETRY_GAPS_S = [30, 5 * MINUTE_S, 30 * MINUTE_S, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)];

/** Each server's turns that are under way, by owner. All its runs share them. */
const turnsOf = new WeakMap<Context, Map<string, Promise<unknown>>>();

/**
 * Gives a turn to each owner with an alert that is due by now, longest waiting first. It calls `makeWay` once they
 * have all begun, so that newer alerts need not wait for a receiver that hangs.
 */
export async function deliverAlerts(context: Context, makeWay?: () => void): Promise<number> {
  const { store, clock, stopping } = context;
  const turns = turnsOf.get(context) ?? new Map<string, Promise<unknown>>();
  turnsOf.set(context, turns);
  const dueBy = clock.now();
  const failures: unknown[] = [];
  let attempted = 0;

  function startTurn(ownerId: string): void {
    const turn = takeTurn(context, ownerId, dueBy)
      .then((count) => (attempted += count))
      .catch((error) => failures.push(error))
      .finally(() => turns.delete(ownerId));
    turns.set(ownerId, turn);
  }

  try {
    while (!stopping.aborted && failures.length === 0) {
      const next = await store.read.prisma.delivery.findFirst({
        where: { dueAt: { lte: dueBy }, ownerId: { notIn: [...turns.keys()] } },
        select: { ownerId: true },
        orderBy: { dueAt: 'asc' },
      });
      if (!next) break;
      if (turns.size >= OWNERS_AT_ONCE) await Promise.race(turns.values());
      else if (!turns.has(next.ownerId)) startTurn(next.ownerId);
    }
  } finally {
    makeWay?.();
    await Promise.all(turns.values());
  }
  if (failures.length > 0) throw failures[0];
  return attempted;
}

async function takeTurn(context: Context, ownerId: string, dueBy: number): Promise<number> {
  const { store, clock, stopping } = context;
  const endsAt = clock.now() + TURN_S;
  let attempted = 0;
  while (!stopping.aborted && clock.now() < endsAt) {
    const count = await sendRound(context, ownerId, dueBy);
    attempted += count;
    if (count < ALERTS_A_ROUND) return attempted;
  }
  // The rest goes to the back of the queue, and so to a later run.
  await store.writeUnseen(({ prisma, now }) =>
    prisma.delivery.updateMany({ where: { ownerId, dueAt: { lt: now } }, data: { dueAt: now } }),
  );
  return attempted;
}

/** An alert leaves the outbox only after its attempt, so a crash can repeat it but not lose it. */
async function sendRound(context: Context, ownerId: string, dueBy: number): Promise<number> {
  const { store, keyring, clock, webhooks } = context;
  const due = await store.writeUnseen((tx) => takeDue(tx, ownerId, dueBy));
  const webhook = due[0] && (await store.read.prisma.webhook.findUnique({ where: { ownerId } }));
  if (!webhook) return 0;
  const { sealedUrl, sealedSecret } = webhook;
  const target = { url: keyring.unseal(sealedUrl), secret: keyring.unseal(sealedSecret), timestamp: clock.now() };
  const results = await Promise.all(due.map(({ id, body }) => webhooks.send({ ...target, id, body })));

  await store.writeUnseen(async ({ prisma, now }) => {
    const lastResult = results.includes('gone') ? 'gone' : results.at(-1);
    // Nothing matches if the owner has set another webhook meanwhile; the retry then goes to that one.
    const { count } = await prisma.webhook.updateMany({
      where: { ownerId, sealedSecret, disabled: false },
      data: { lastResult, lastAttemptAt: now, disabled: lastResult === 'gone' },
    });
    const ended = due.filter(({ attempts }, index) => results[index] === 'delivered' || !RETRY_GAPS_S[attempts]);
    const where = lastResult === 'gone' && count > 0 ? { ownerId } : { id: { in: ended.map(({ id }) => id) } };
    await prisma.delivery.deleteMany({ where });
  });
  return due.length;
}

async function takeDue({ prisma, bulk, now }: Tx, ownerId: string, dueBy: number): Promise<Delivery[]> {
  const where = { ownerId, dueAt: { lte: dueBy } };
  const due = await prisma.delivery.findMany({ where, orderBy: { id: 'asc' }, take: ALERTS_A_ROUND });
  // Scheduling the retry first also keeps other instances off these.
  bulk.update(
    'Delivery',
    'id',
    due.map(({ id, attempts }) => ({ id, attempts: attempts + 1, dueAt: now + (RETRY_GAPS_S[attempts] ?? HOUR_S) })),
  );
  return due;
}
