// npm run bench -- [--agents N] [--pairs N] [--seconds N] [--plain] [--unclaimed] [--cold] [--late] [CALL...]
// Every agent has a card and the modules are open, unless --plain. PostgreSQL if TEST_DATABASE_URL is set

import { parseArgs } from 'node:util';
import { HOUR_S, MIN_CHECK_IN_GAP_S, MINUTE_S, Vrai } from '@vrai/sdk';
import { POSTGRES_URL } from '../support/storage.ts';
import { besideFloor, startFloor } from './beside-floor.ts';
import { fillOpenJobs, MODULES } from './jobs-fill.ts';
import { load } from './load.ts';
import { openStage } from './stage.ts';

/** The share of the floor that each call is held to, on SQLite and on PostgreSQL. */
const TARGETS = {
  check_in: [25, 20],
  open_job: [25, 20],
  grade: [25, 20],
  outcome: [25, 20],
  me: [30, 22],
  profile: [15, 10],
  cached_profile: [90, 90],
  cached_directory: [90, 90],
  register: [15, 14],
};

const MOST_A_SECOND = 20_000;
const ROUND_S = 2 * MIN_CHECK_IN_GAP_S;

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    agents: number(100_000),
    pairs: number(5),
    seconds: number(2),
    plain: flag,
    unclaimed: flag,
    cold: flag,
    late: flag,
  },
});
const size = { agents: Number(values.agents), seconds: Number(values.seconds) };

const floor = await startFloor();
const warmUp = { ...size, seconds: 2 };
const calls = positionals.length > 0 ? positionals : Object.keys(TARGETS);
async function seedJobs(store) {
  size.token = await fillOpenJobs(store, MOST_A_SECOND * (warmUp.seconds + size.seconds * Number(values.pairs)));
  warmUp.token = size.token;
}
const stage = await openStage(
  size.agents,
  {},
  {
    unclaimed: values.unclaimed,
    ...(!values.plain && { cards: true, modules: MODULES }),
    fill: calls.includes('grade') || calls.includes('outcome') ? seedJobs : undefined,
  },
);

const table = {};
let nextGapS = MIN_CHECK_IN_GAP_S;
try {
  // After a start, the search index takes a core until it has read every card.
  await new Vrai({ baseUrl: stage.url }).searchCards({}, { timeoutMs: 600_000 });
  for (const call of calls) {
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
    const row = await besideFloor(floor, Number(values.pairs), size, () => measure(size));
    table[call] = { ...row, 'target %': TARGETS[call][POSTGRES_URL ? 1 : 0] };
    console.error(call, table[call]['per second']);
  }
} finally {
  floor.close();
  await stage.close();
}
console.table(table);
