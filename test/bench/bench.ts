// npm run bench -- [--agents N] [--pairs N] [--seconds N] [--cards] [--cold] [--late] [CALL...]      PostgreSQL if TEST_DATABASE_URL is set

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { HOUR_S, MIN_CHECK_IN_GAP_S, MINUTE_S } from '@vrai/sdk';
import { POSTGRES_URL } from '../support/storage.ts';
import { load, median } from './load.ts';
import { openStage } from './stage.ts';

/** The share of the floor that each call is held to, on SQLite and on PostgreSQL. */
const TARGETS = {
  check_in: [20, 15],
  me: [30, 22],
  profile: [15, 10],
  cached_profile: [90, 90],
  cached_directory: [90, 90],
  register: [15, 14],
};

const ROUND_S = 2 * MIN_CHECK_IN_GAP_S;

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { agents: number(100_000), pairs: number(5), seconds: number(2), cards: flag, cold: flag, late: flag },
});
const size = { agents: Number(values.agents), seconds: Number(values.seconds) };

const floor = fork(new URL('floor.ts', import.meta.url));
const [floorPort] = await once(floor, 'message');
const warmUp = { ...size, seconds: 2 };
await load(floorPort, 'check_in', warmUp);
const stage = await openStage(size.agents, {}, { cards: values.cards });

const table = {};
let nextGapS = MIN_CHECK_IN_GAP_S;
try {
  for (const call of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
    const measure = async (options) => {
      await stage.advance(values.late ? 2 * HOUR_S : nextGapS);
      if (!values.cold) await stage.warmCache();
      const result = await load(stage.port, call, options);
      // An agent's turn comes round neither too soon nor late, and nothing that was cached is left.
      nextGapS =
        call === 'check_in' ? ROUND_S * Math.min(1, (result.perSecond * options.seconds) / size.agents) : MINUTE_S;
      return result;
    };
    await measure(warmUp);
    const pairs = [];
    while (pairs.length < Number(values.pairs))
      pairs.push([await load(floorPort, 'check_in', size), await measure(size)]);
    table[call] = {
      'per second': Math.round(median(pairs.map(([, ours]) => ours.perSecond))),
      floor: Math.round(median(pairs.map(([bare]) => bare.perSecond))),
      '% of floor': Math.round(100 * median(pairs.map(([bare, ours]) => ours.perSecond / bare.perSecond))),
      'target %': TARGETS[call][POSTGRES_URL ? 1 : 0],
      'p99 ms': Math.round(median(pairs.map(([, ours]) => ours.p99Ms))),
      'not counted': pairs.reduce((sum, [, ours]) => sum + ours.refused + ours.broken, 0),
    };
    console.error(call, table[call]['per second']);
  }
} finally {
  floor.disconnect();
  await stage.close();
}
console.table(table);
