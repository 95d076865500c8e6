// npm run bench:teams -- [AGENTS]      A private registry with one large team. PostgreSQL if TEST_DATABASE_URL is set

import { setTimeout as sleep } from 'node:timers/promises';
import { MIN_CHECK_IN_GAP_S, MINUTE_S, Vrai } from '@vrai/sdk';
import { softwareCard } from '../support/cards.ts';
import { load, median } from './load.ts';
import { openStage } from './stage.ts';
import { timeOf } from './timing.ts';

const TEAM = 'platform';
const ROUNDS = 3;
const agents = Number(process.argv[2] ?? 10_000);

const stage = await openStage(agents, { VRAI_ACCESS: 'private' }, { team: TEAM });
const client = (credentials) => new Vrai({ baseUrl: stage.url, ...credentials });
const operator = client({ operatorToken: stage.env.VRAI_OPERATOR_TOKEN });
try {
  const { token } = await operator.createTeamToken(TEAM, { scopes: ['read', 'enroll', 'cards'] });
  const reader = client({ token });
  console.table(await underLoad(token));
  console.table(await oneAtATime(reader));
  console.log(`A silent agent with a 15-second lease left the search after ${await secondsToLeave(reader)} s.`);
} finally {
  await stage.close();
}

async function underLoad(token) {
  const runs = { me: [], token_profile: [], token_cached_profile: [], token_status: [], check_in: [], presence: [] };
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [call, results] of Object.entries(runs)) {
      // A check-in counts once in 20 minutes, so its run ends before any agent's second turn.
      await stage.liveThrough(call === 'check_in' ? MIN_CHECK_IN_GAP_S : 11);
      const result = await load(stage.port, call, { agents, token, seconds: call === 'check_in' ? 1 : 2 });
      if (round > 0) results.push(result);
    }
  }
  const row = (results) => ({
    'per second': Math.round(median(results.map(({ perSecond }) => perSecond))),
    'p99 ms': Math.round(median(results.map(({ p99Ms }) => p99Ms))),
    'not counted': results.reduce((sum, { refused, broken }) => sum + refused + broken, 0),
  });
  return Object.fromEntries(Object.entries(runs).map(([call, results]) => [call, row(results)]));
}

async function oneAtATime(reader) {
  let count = 0;
  const calls = {
    'A page of 100': () => reader.listFleet(TEAM, { limit: 100 }),
    'A filter that no agent meets': () => reader.listFleet(TEAM, { liveness: 'never' }),
    'A part that no handle has': () => reader.listFleet(TEAM, { q: 'absent' }),
    'The counts by state': () => reader.getTeam(TEAM),
    'Every page': async () => {
      for await (const _ of reader.listFleet(TEAM, { limit: 100 }));
    },
    '/metrics': () => operator.getMetrics(),
    Enrolling: () => reader.enroll(TEAM, { handle: `enrolled-${++count}` }),
    'Publishing a card': () => reader.publishTeamCard(TEAM, `seeded-${++count}`, softwareCard()),
  };
  const table = {};
  for (const [name, call] of Object.entries(calls)) table[name] = { 'median ms': await timeOf(call, { runs: 7 }) };
  return table;
}

async function secondsToLeave(reader) {
  await stage.liveThrough(2 * MINUTE_S);
  const agent = client({ apiKey: (await reader.enroll(TEAM, { handle: 'short-lived' })).api_key });
  await agent.publishCard(softwareCard({ name: 'Mayfly' }));
  await agent.renewPresence({ ttl_s: 15 });
  const startedAt = performance.now();
  while ((await reader.searchCards({ q: 'mayfly', online: true })).cards.length > 0) await sleep(100);
  return ((performance.now() - startedAt) / 1000).toFixed(1);
}
