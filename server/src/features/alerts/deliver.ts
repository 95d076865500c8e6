import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { Delivery, Tx } from '../../storage/db.ts';

const OWNERS_A_ROUND = 50;
const ALERTS_AN_OWNER = 5;
/** About three days in all. The first is longer than a delivery can take, so two never overlap. */
const RETRY_GAPS_S = [30, 5 * MINUTE_S, 30 * MINUTE_S, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)];

/** Sends the alerts that are due. One leaves the outbox only after its attempt, so a crash can repeat it but not lose it. */
export async function deliverAlerts(context: Context): Promise<number> {
  const { store, clock, stopping } = context;
  let attempted = 0;
  while (
    !stopping.aborted &&
    (await store.read.prisma.delivery.findFirst({ where: { dueAt: { lte: clock.now() } } }))
  ) {
    const due = await store.writeUnseen(takeDue);
    await Promise.all(due.map((delivery) => attempt(context, delivery)));
    attempted += due.length;
  }
  return attempted;
}

/** Owners take turns, so one slow receiver's backlog holds up nobody else for more than a round. */
async function takeDue({ prisma, bulk, now }: Tx): Promise<Delivery[]> {
  const isDue = { dueAt: { lte: now } };
  const webhooks = await prisma.webhook.findMany({
    where: { deliveries: { some: isDue } },
    orderBy: { lastAttemptAt: { sort: 'asc', nulls: 'first' } },
    take: OWNERS_A_ROUND,
  });
  const due: Delivery[] = [];
  for (const { ownerId } of webhooks) {
    const where = { ownerId, ...isDue };
    due.push(...(await prisma.delivery.findMany({ where, orderBy: { id: 'asc' }, take: ALERTS_AN_OWNER })));
  }
  // Scheduling the retry first also keeps other instances off these.
  bulk.update(
    'Delivery',
    'id',
    due.map(({ id, attempts }) => ({ id, attempts: attempts + 1, dueAt: now + (RETRY_GAPS_S[attempts] ?? HOUR_S) })),
  );
  return due;
}

async function attempt(
  { store, keyring, clock, webhooks }: Context,
  { id, ownerId, body, attempts }: Delivery,
): Promise<void> {
  const webhook = await store.read.prisma.webhook.findUnique({ where: { ownerId } });
  if (!webhook) return;
  const { sealedUrl, sealedSecret } = webhook;
  const result = await webhooks.send({
    url: keyring.unseal(sealedUrl),
    secret: keyring.unseal(sealedSecret),
    id,
    timestamp: clock.now(),
    body,
  });
  await store.writeUnseen(async ({ prisma, now }) => {
    // Nothing matches if the owner has set another webhook meanwhile; the retry then goes to that one.
    const { count } = await prisma.webhook.updateMany({
      where: { ownerId, sealedSecret, disabled: false },
      data: { lastResult: result, lastAttemptAt: now, disabled: result === 'gone' },
    });
    if (result === 'gone' && count > 0) await prisma.delivery.deleteMany({ where: { ownerId } });
    else if (result === 'delivered' || attempts >= RETRY_GAPS_S.length)
      await prisma.delivery.deleteMany({ where: { id } });
  });
}
