import { deadlineAfter, type Period, toTimestamp } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Activity, Agent, Db } from '../../storage/db.ts';
import { selectActivities } from '../../storage/lookups.ts';
import { queueAlert } from '../audit/outbox.ts';
import { markAlive } from '../service/uptime.ts';
import { readWindows } from '../service/windows.ts';

const OWNERS_A_STEP = 100;
const COLUMNS = ['id', 'handle', 'ownerId', 'overdueAt', 'suspendedFor'] as const;

interface Change {
  agent: Pick<Agent, (typeof COLUMNS)[number]>;
  overdue: boolean;
  lastAt: number;
}

/** Tells owners, once each time, that an agent has stopped checking in or has started again. */
export async function watchDeadlines(context: Context): Promise<number> {
  const { store, clock, stopping } = context;
  // An outage of Vrai's own has to be a window before anyone is blamed for it.
  await markAlive(context);
  let after = '';
  return inSteps(stopping, async () => {
    const webhooks = await store.read.prisma.webhook.findMany({
      where: { ownerId: { gt: after }, disabled: false },
      select: { ownerId: true },
      orderBy: { ownerId: 'asc' },
      take: OWNERS_A_STEP,
    });
    const ownerIds = webhooks.map(({ ownerId }) => ownerId);
    if (ownerIds.length === 0) return null;
    after = ownerIds.at(-1) as string;
    if ((await changesAmong(store.read, ownerIds, clock.now())).length === 0) return 0;

    return store.writeUnseen(async (tx) => {
      const changes = await changesAmong(tx, ownerIds, tx.now);
      for (const { agent, overdue, lastAt } of changes) {
        tx.bulk.update('Agent', 'id', [{ id: agent.id, overdueAt: overdue ? tx.now : null }]);
        await queueAlert(tx, agent.ownerId as string, overdue ? 'agent.overdue' : 'agent.recovered', agent, {
          last_check_in_at: toTimestamp(lastAt),
        });
      }
      return changes.length;
    });
  });
}

async function changesAmong(db: Db, ownerIds: string[], now: number): Promise<Change[]> {
  const agents = await db.bulk.select('Agent', 'ownerId', ownerIds, COLUMNS);
  const activities = await selectActivities(
    db,
    agents.map(({ id }) => id),
  );
  const windows = await readWindows(db);
  return agents.flatMap((agent) => {
    const activity = activities.get(agent.id);
    if (!activity || agent.suspendedFor) return [];
    const { lastAt } = activity;
    const changed = agent.overdueAt === null ? now > alarmTime(activity, windows) : lastAt >= agent.overdueAt;
    return changed ? [{ agent, overdue: agent.overdueAt === null, lastAt }] : [];
  });
}

/** More patient than the score: any window that may have swallowed a try, a second try too, earns another interval. */
function alarmTime({ lastAt, intervalS }: Pick<Activity, 'lastAt' | 'intervalS'>, windows: Period[]): number {
  let time = deadlineAfter({ at: lastAt, intervalS });
  for (const { startsAt, endsAt } of windows) {
    if (startsAt <= time && endsAt >= lastAt + intervalS) time = Math.max(time, endsAt + intervalS);
  }
  return time;
}
