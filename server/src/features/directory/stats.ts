import { dayOf } from '@vrai/sdk/internal';
import type { Handler } from '../../call.ts';
import { shared } from '../../storage/batch.ts';
import { countOn, countsNamed } from '../../storage/counters.ts';
import type { Db } from '../../storage/db.ts';

/** Each is a plain count over one index. PostgreSQL has to read all of it, so only one runs at a time. */
const countRows = shared((db: Db) =>
  db.bulk.query<Record<'agents' | 'unclaimed' | 'cards', bigint>>(
    `SELECT (SELECT count(*) FROM "Agent") AS "agents",
       (SELECT count(*) FROM "Agent" WHERE "unclaimedSince" > 0) AS "unclaimed",
       (SELECT count(*) FROM "Card" WHERE "scoreKey" > '') AS "cards"`,
    [],
  ),
);

export const getStats: Handler<'getStats'> = async ({ store, tallies }, { now }) => {
  const [rows] = await countRows(store.read);
  const [saved] = await store.read.bulk.selectAll(countsNamed('check_ins'));
  const checkInsOn = (day: number): number => countOn(saved, day) + tallies.checkIns.unsavedOn(day);
  return {
    claimed_agents: Number(rows?.agents) - Number(rows?.unclaimed),
    unclaimed_agents: Number(rows?.unclaimed),
    listed_cards: Number(rows?.cards),
    check_ins_today: checkInsOn(dayOf(now)),
    check_ins_yesterday: checkInsOn(dayOf(now) - 1),
  };
};
