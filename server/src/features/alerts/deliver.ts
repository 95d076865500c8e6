import { once } from 'node:events';
import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { DeliveryOutcome } from '../../outbound/webhooks.ts';
import type { Delivery, Tx } from '../../storage/db.ts';

/** More than the sender has connections, so that it is the sender that makes room when receivers hang. */
const OWNERS_AT_ONCE = 1000;
const ALERTS_A_ROUND = 5;
/** No round starts later than this in an owner's turn. */
const TURN_S = 5;
/** About three days in all. The first is longer than a delivery can take, so that tries do not overlap. */
const RETRY_GAPS_S = [30, 5 * MINUTE_S, 30 * MINUTE_S, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)];

type Write = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

/**
 * Gives a turn to each owner with an alert that is due by now, longest waiting first. It calls `allowNextRun` once they
 * have all begun, so that newer alerts need not wait for a receiver that hangs.
 */
export async function deliverAlerts(context: Context, allowNextRun?: () => void): Promise<number> {
  const { store, clock, stopping } = context;
  const { turns, inOrder, events } = context.jobState.alerts;
  const write: Write = (work) => inOrder(() => store.writeKeepingCache(work));
  const dueBy = clock.now();
  const failures: unknown[] = [];
  let attempted = 0;

  function startTurn(ownerId: string): void {
    const turn = takeTurn(context, write, ownerId, dueBy)
      .then((count) => (attempted += count))
      .catch((error) => failures.push(error))
      .finally(() => {
        turns.delete(ownerId);
        events.emit('ended');
      });
    turns.set(ownerId, turn);
  }

  try {
    const owners = await store.read.prisma.delivery.groupBy({
      by: 'ownerId',
      where: { dueAt: { lte: dueBy } },
      orderBy: { _min: { dueAt: 'asc' } },
    });
    for (const { ownerId } of owners) {
      while (turns.size >= OWNERS_AT_ONCE) await once(events, 'ended');
      if (stopping.aborted || failures.length > 0) break;
      if (!turns.has(ownerId)) startTurn(ownerId);
    }
  } finally {
    allowNextRun?.();
    await Promise.all(turns.values());
  }
  if (failures.length > 0) throw failures[0];
  return attempted;
}

async function takeTurn(context: Context, write: Write, ownerId: string, dueBy: number): Promise<number> {
  const { clock, stopping } = context;
  const endsAt = clock.now() + TURN_S;
  let attempted = 0;
  // One at a time until the receiver takes one, so that one which hangs holds a single connection.
  let size = 1;
  while (!stopping.aborted && clock.now() < endsAt) {
    const { due, more } = await write((tx) => takeDue(tx, ownerId, dueBy, size));
    const results = await sendRound(context, write, ownerId, due);
    attempted += results.length;
    if (!more) return attempted;
    size = results.every((result) => result === 'delivered') ? ALERTS_A_ROUND : 1;
  }
  // The rest goes to the back of the queue, and so to a later run.
  await write(({ prisma, now }) =>
    prisma.delivery.updateMany({ where: { ownerId, dueAt: { lt: now } }, data: { dueAt: now } }),
  );
  return attempted;
}

/** An alert leaves the outbox only after its attempt, so a crash can repeat it but not lose it. */
async function sendRound(context: Context, write: Write, ownerId: string, due: Delivery[]): Promise<DeliveryOutcome[]> {
  const { store, keyring, clock, webhooks } = context;
  const webhook = due[0] && (await store.read.prisma.webhook.findUnique({ where: { ownerId } }));
  if (!webhook) return [];
  const { sealedUrl, sealedSecret } = webhook;
  const target = { url: keyring.unseal(sealedUrl), secret: keyring.unseal(sealedSecret), timestamp: clock.now() };
  const results = await Promise.all(due.map(({ id, body }) => webhooks.send({ ...target, id, body })));

  await write(async ({ prisma, now }) => {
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
  return results;
}

async function takeDue(
  { prisma, now }: Tx,
  ownerId: string,
  dueBy: number,
  size: number,
): Promise<{ due: Delivery[]; more: boolean }> {
  const where = { ownerId, dueAt: { lte: dueBy } };
  const found = await prisma.delivery.findMany({ where, orderBy: { id: 'asc' }, take: size + 1 });
  const due = found.slice(0, size);
  // Scheduling the retry first also keeps other instances off these.
  for (const { id, attempts } of due) {
    const data = { attempts: attempts + 1, dueAt: now + (RETRY_GAPS_S[attempts] ?? HOUR_S) };
    await prisma.delivery.updateMany({ where: { id }, data });
  }
  return { due, more: found.length > size };
}
