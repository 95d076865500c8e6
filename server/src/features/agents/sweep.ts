import { DAY_S, type EventReason } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { indexBy } from '../../core/collections.ts';
import { inSteps } from '../../core/steps.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { ClaimBook } from '../claims/claim-book.ts';
import { readWindows } from '../windows/declared.ts';
import { deletionReason, removeAgent } from './deletion.ts';

const AGENTS_A_STEP = 50;

/** Deletes the unclaimed agents whose time is up. */
export async function sweepUnclaimed({ store, clock, stopping }: Context): Promise<number> {
  // Younger ones still have their first claim, or wait for its successor.
  const candidates = await store.read.prisma.agent.findMany({
    where: { unclaimedSince: { lte: clock.now() - DAY_S } },
    select: { id: true },
  });
  return inSteps(stopping, async () => {
    const ids = candidates.splice(-AGENTS_A_STEP).map(({ id }) => id);
    if (ids.length === 0) return null;
    if ((await dueAmong(store.read, ids, clock.now())).length === 0) return 0;
    return store.write(async (tx) => {
      const due = await dueAmong(tx, ids, tx.now);
      for (const { agent, reason } of due) await removeAgent(tx, agent, 'vrai', reason);
      return due.length;
    });
  });
}

async function dueAmong(db: Db, ids: string[], now: number): Promise<{ agent: Agent; reason: EventReason }[]> {
  const agents = await db.bulk.select('Agent', 'id', ids);
  const book = await ClaimBook.read(db, agents);
  const activities = indexBy(await db.bulk.select('Activity', 'agentId', ids, ['agentId', 'lastAt']), 'agentId');
  const windows = await readWindows(db);
  return agents.flatMap((agent) => {
    const facts = { claims: book.of(agent.id), lastCheckInAt: activities.get(agent.id)?.lastAt, windows };
    const reason = deletionReason(agent, facts, now);
    return reason ? [{ agent, reason }] : [];
  });
}
