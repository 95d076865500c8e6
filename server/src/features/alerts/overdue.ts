import { CHECK_IN_INTERVAL_S, DAY_S, MINUTE_S, toTimestamp } from '@vrai/sdk';
import { deadlineAfter } from '@vrai/sdk/internal';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Agent, Db, Tx } from '../../storage/db.ts';
import { LIVENESS_COLUMNS } from '../liveness/liveness.ts';
import { readSigns } from '../liveness/read.ts';
import { examine, type Finding } from './alarm.ts';
import { type NewAlert, queueAlerts } from './outbox.ts';
import { scheduleOverdueCheck } from './watch.ts';

const OWNERS_A_STEP = 100;
const AGENTS_A_STEP = 500;
const OVERDUE_A_STEP = 2000;
/** If an instance dies in the middle of a check, another makes it again after this. */
const RETRY_AFTER_S = 2 * MINUTE_S + 0.5;

interface AgentFinding extends Finding {
  agent: Pick<Agent, 'id' | 'handle'>;
  ownerId: string;
  lastCheckInAt: number | null;
}

/**
 * Tells owners, once each time, that an agent has fallen silent or is back. A check-in or a renewal writes nothing for
 * this job: each watched owner has the earliest time at which one of their agents could be overdue.
 */
export async function watchDeadlines(context: Context): Promise<number> {
  const { store, clock, stopping } = context;
  await noticeReturns(context);
  const dueBy = clock.now();
  const checked = new Set<string>();
  return inSteps(stopping, async () => {
    const ownerIds = (await ownersDue(store.read, dueBy)).filter((id) => !checked.has(id));
    for (const id of ownerIds) checked.add(id);
    return ownerIds.length > 0 ? checkOwners(context, ownerIds) : null;
  });
}

async function ownersDue({ prisma }: Db, now: number): Promise<string[]> {
  // A check that is a day away was planned by a wrong clock.
  for (const checkAt of [{ lte: now }, { gt: now + DAY_S }]) {
    const watches = await prisma.watch.findMany({
      where: { checkAt },
      orderBy: { checkAt: 'desc' },
      take: OWNERS_A_STEP,
    });
    if (watches.length > 0) return watches.map(({ ownerId }) => ownerId);
  }
  return [];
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

/** A team has thousands of agents, so they are read outside the write lock, which is taken only for a change. */
async function checkOwners({ store, clock, stopping }: Context, ownerIds: string[]): Promise<number> {
  const startedAt = clock.now();
  // No change plans a half second, so this mark is still there afterwards only if nothing has asked for a check.
  const retryAt = startedAt + RETRY_AFTER_S;
  await store.writeKeepingCache(({ prisma }) =>
    prisma.watch.updateMany({ where: { ownerId: { in: ownerIds } }, data: { checkAt: retryAt } }),
  );
  // No check-in that is still to come can have an earlier deadline than this.
  const latest = deadlineAfter({ at: startedAt, intervalS: CHECK_IN_INTERVAL_S });
  const plans = new Map(ownerIds.map((ownerId) => [ownerId, latest]));
  const unread = (await store.read.bulk.select('Agent', 'ownerId', ownerIds, ['id'])).map(({ id }) => id);

  const alerted = await inSteps(stopping, async () => {
    if (unread.length === 0) return null;
    const findings = await examineAll(store.read, unread.splice(0, AGENTS_A_STEP), clock.now());
    for (const { ownerId, nextCheckAt } of findings)
      plans.set(ownerId, Math.min(plans.get(ownerId) ?? latest, nextCheckAt));
    const changed = findings.flatMap(({ agent, overdueAt }) => (overdueAt === undefined ? [] : [agent.id]));
    return changed.length > 0 ? store.writeKeepingCache((tx) => raiseAlerts(tx, changed)) : 0;
  });
  if (unread.length > 0) return alerted;

  await store.writeKeepingCache(async ({ bulk }) => {
    const untouched = (await bulk.select('Watch', 'ownerId', ownerIds)).filter(({ checkAt }) => checkAt === retryAt);
    bulk.update(
      'Watch',
      'ownerId',
      untouched.map(({ ownerId }) => ({ ownerId, checkAt: plans.get(ownerId) })),
    );
  });
  return alerted;
}

async function examineAll({ bulk }: Db, agentIds: string[], now: number): Promise<AgentFinding[]> {
  const columns = [...LIVENESS_COLUMNS, 'handle', 'ownerId', 'overdueAt', 'suspendedFor'] as const;
  const agents = await bulk.select('Agent', 'id', agentIds, columns);
  const { signs, windows } = await readSigns(
    bulk,
    agents.filter(({ ownerId, suspendedFor }) => ownerId && !suspendedFor),
  );
  return signs.map((each) => ({
    ...examine(each, each.agent.overdueAt, windows, now),
    agent: each.agent,
    ownerId: each.agent.ownerId as string,
    lastCheckInAt: each.last?.lastAt ?? null,
  }));
}

async function raiseAlerts(tx: Tx, agentIds: string[]): Promise<number> {
  const alerts: NewAlert[] = [];
  const marks: Pick<Agent, 'id' | 'overdueAt'>[] = [];
  for (const { alert: type, overdueAt, agent, ownerId, lastCheckInAt } of await examineAll(tx, agentIds, tx.now)) {
    if (overdueAt !== undefined) marks.push({ id: agent.id, overdueAt });
    if (!type) continue;
    alerts.push({ ownerId, type, agent, details: { last_check_in_at: toTimestamp(lastCheckInAt) ?? undefined } });
  }
  tx.bulk.update('Agent', 'id', marks);
  return queueAlerts(tx, alerts);
}
