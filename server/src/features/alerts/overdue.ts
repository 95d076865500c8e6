import { CHECK_IN_INTERVAL_S, DAY_S, MINUTE_S, toTimestamp } from '@vrai/sdk';
import { deadlineAfter, mergePeriods, type Period } from '@vrai/sdk/internal';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { inSteps } from '../../core/steps.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { deadlineOf, type LastCheckIn } from '../liveness/deadline.ts';
import type { WithSuspension } from '../liveness/suspension.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';
import { type NewAlert, queueAlerts } from './outbox.ts';
import { scheduleOverdueCheck } from './watch.ts';

const OWNERS_A_STEP = 100;
const OVERDUE_A_STEP = 2000;
/** The window that excuses an agent can be removed. */
const EXCUSED_CHECK_EVERY_S = 5 * MINUTE_S;

/**
 * Tells owners, once each time, that an agent has stopped checking in or has started again. A check-in writes nothing
 * for this job: each webhook holds the earliest time at which one of its owner's agents could be overdue.
 */
export async function watchDeadlines(context: Context): Promise<number> {
  const { store, clock, stopping } = context;
  await noticeReturns(context);
  return inSteps(stopping, async () => {
    const ownerIds = await ownersDue(store.read, clock.now());
    return ownerIds && store.writeKeepingCache((tx) => checkOwners(tx, ownerIds));
  });
}

async function ownersDue({ prisma }: Db, now: number): Promise<string[] | null> {
  // A check that is a day away was planned by a wrong clock.
  for (const lookAt of [{ lte: now }, { gt: now + DAY_S }]) {
    const webhooks = await prisma.webhook.findMany({
      where: { lookAt },
      select: { ownerId: true },
      orderBy: { lookAt: 'asc' },
      take: OWNERS_A_STEP,
    });
    if (webhooks.length > 0) return webhooks.map(({ ownerId }) => ownerId);
  }
  return null;
}

/** No time can be planned for the return of an overdue agent, so every run asks the database about each of them. */
async function noticeReturns({ store, stopping }: Context): Promise<void> {
  let after = '';
  await inSteps(stopping, async () => {
    // The page's last row comes too, to show where the next page starts.
    const rows = await store.read.bulk.query<{ id: string; overdueAt: number; lastAt: number }>(
      `WITH page AS (
         SELECT "id", "overdueAt", (SELECT "lastAt" FROM "Activity" WHERE "agentId" = "id") AS "lastAt" FROM "Agent"
         WHERE "overdueAt" IS NOT NULL AND "id" > ? ORDER BY "id" LIMIT ${OVERDUE_A_STEP}
       )
       SELECT * FROM page WHERE "lastAt" >= "overdueAt" OR "id" = (SELECT max("id") FROM page) ORDER BY "id"`,
      [after],
    );
    const last = rows.at(-1);
    if (!last) return null;
    after = last.id;
    const back = rows.filter(({ lastAt, overdueAt }) => lastAt >= overdueAt).map(({ id }) => id);
    if (back.length > 0) await store.writeKeepingCache((tx) => scheduleOverdueCheck(tx, back));
    return 0;
  });
}

/** Alerts these owners to what has changed, and plans the next check for each. */
async function checkOwners(tx: Tx, ownerIds: string[]): Promise<number> {
  const { bulk, now } = tx;
  const agents = await bulk.select('Agent', 'ownerId', ownerIds, [
    'id',
    'handle',
    'ownerId',
    'overdueAt',
    'suspendedFor',
    'lastSuspension',
  ]);
  const watched = agents.filter(({ suspendedFor }) => !suspendedFor);
  const [activities, declared] = await bulk.selectAll(
    rowsOf(
      'Activity',
      'agentId',
      watched.map(({ id }) => id),
      ['agentId', 'lastAt', 'intervalS'],
    ),
    EVERY_WINDOW,
  );
  const lastCheckIns = indexBy(activities, 'agentId');
  const windows = mergePeriods(declared);

  // No check-in that is still to come can have an earlier deadline than this.
  const latestCheck = deadlineAfter({ at: now, intervalS: CHECK_IN_INTERVAL_S });
  const nextChecks = new Map(ownerIds.map((ownerId) => [ownerId, latestCheck]));
  const changed: { id: string; overdueAt: number | null }[] = [];
  const alerts: NewAlert[] = [];
  for (const agent of watched) {
    const last = lastCheckIns.get(agent.id);
    if (!last || last.lastAt < (agent.overdueAt ?? 0)) continue;
    const ownerId = agent.ownerId as string;
    const overdue = agent.overdueAt === null && now > deadlineOf(agent, last, windows);
    if (overdue || agent.overdueAt !== null) {
      const details = { last_check_in_at: toTimestamp(last.lastAt) };
      changed.push({ id: agent.id, overdueAt: overdue ? now : null });
      alerts.push({ ownerId, type: overdue ? 'agent.overdue' : 'agent.recovered', agent, details });
    }
    if (!overdue)
      nextChecks.set(ownerId, Math.min(nextChecks.get(ownerId) as number, nextCheck(agent, last, windows, now)));
  }

  bulk.update('Agent', 'id', changed);
  bulk.update(
    'Webhook',
    'ownerId',
    [...nextChecks].map(([ownerId, lookAt]) => ({ ownerId, lookAt })),
  );
  return alerts.length === 0 ? 0 : queueAlerts(tx, alerts);
}

function nextCheck(agent: WithSuspension, last: LastCheckIn, windows: Period[], now: number): number {
  const unexcused = deadlineOf(agent, last, []);
  if (now <= unexcused) return unexcused + 1;
  return Math.min(now + EXCUSED_CHECK_EVERY_S, Math.max(now, deadlineOf(agent, last, windows)) + 1);
}
