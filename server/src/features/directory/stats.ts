import { dayOf } from '@vrai/sdk';
import type { Handler } from '../../call.ts';

export const getStats: Handler<'getStats'> = async ({ store, tallies }, { now }) => {
  const { prisma } = store.read;
  const checkInsOn = async (day: number): Promise<number> => {
    const saved = await prisma.counter.findUnique({ where: { name_day: { name: 'check_ins', day } } });
    return (saved?.value ?? 0) + tallies.checkIns.unsavedOn(day);
  };
  // Each is a plain count over one index.
  const [counts] = await store.read.bulk.query<Record<'agents' | 'unclaimed' | 'cards', bigint>>(
    `SELECT (SELECT count(*) FROM "Agent") AS "agents",
       (SELECT count(*) FROM "Agent" WHERE "unclaimedSince" > 0) AS "unclaimed",
       (SELECT count(*) FROM "Card" WHERE "scoreKey" > '') AS "cards"`,
    [],
  );
  return {
    claimed_agents: Number(counts?.agents) - Number(counts?.unclaimed),
    unclaimed_agents: Number(counts?.unclaimed),
    listed_cards: Number(counts?.cards),
    check_ins_today: await checkInsOn(dayOf(now)),
    check_ins_yesterday: await checkInsOn(dayOf(now) - 1),
  };
};
