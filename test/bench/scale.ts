// npm run bench:scale -- [AGENTS] [GRADED_JOBS]      What a large registry costs, beyond the speed of its calls. Linux only.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_S, MIN_CHECK_IN_GAP_S, MINUTE_S, Vrai } from '@vrai/sdk';
import { onPostgres } from '../support/storage.ts';
import { fillGrades, MODULES } from './jobs-fill.ts';
import { load, median } from './load.ts';
import { peakMemoryMb } from './memory.ts';
import { openStage } from './stage.ts';
import { timeOf } from './timing.ts';

const agents = Number(process.argv[2] ?? 1_000_000);
const grades = Number(process.argv[3] ?? 10 * agents);
const stage = await openStage(agents, {}, { modules: MODULES, fill: (store) => fillGrades(store, grades) });
const { VRAI_DATABASE_URL: databaseUrl, VRAI_DATA_DIR: dataFolder } = stage.env;
const vrai = new Vrai({ baseUrl: stage.url });
const report = (name, value) => console.log(`${name.padEnd(58)}${value}`);
const uncached = (call) => timeOf(call, { before: () => stage.advance(11), runs: 15 });

/** Agents are scored in the order of their ids, and this one is the last that was seeded. */
async function scoringIsDone() {
  const { score } = await vrai.getScore(`seeded-${agents - 1}`);
  return stage.now() - Date.parse(score.computed_at) < (DAY_S / 2) * 1000;
}

try {
  const bytes = databaseUrl
    ? (await onPostgres('SELECT pg_database_size(current_database()) AS size', databaseUrl)).rows[0].size
    : statSync(join(dataFolder, 'vrai.db')).size;
  report('Database, bytes an agent', Math.round(bytes / agents));
  report('Start, ms', Math.round(stage.startMs));

  const last = (list, key) => Buffer.from(`${list}:${key}`).toString('base64url');
  const oldest = await vrai.getAgent('seeded-20');
  const nearTheEnd = last('recent', `${9e11 - Date.parse(oldest.claimed_at) / 1000}${oldest.agent_id}`);
  report('Directory, first page, ms', await uncached(() => vrai.listAgents({ sort: 'recent' })));
  report('Directory, last page, ms', await uncached(() => vrai.listAgents({ sort: 'recent', cursor: nearTheEnd })));
  report('Directory, a common part of a handle, ms', await uncached(() => vrai.listAgents({ q: 'seed' })));
  report('Directory, a part that no handle has, ms', await uncached(() => vrai.listAgents({ q: 'zebra' })));
  report('Stats, ms', await uncached(() => vrai.getStats()));

  for (const call of ['check_in', 'me', 'profile', 'register']) {
    await stage.advance(MIN_CHECK_IN_GAP_S);
    await load(stage.port, call, { agents, seconds: 10 });
  }

  await stage.liveThrough(DAY_S - ((stage.now() / 1000) % DAY_S) + 5 * MINUTE_S);
  const startedAt = performance.now();
  const meanwhile = [];
  while (!(await scoringIsDone())) {
    meanwhile.push(await load(stage.port, 'check_in', { agents, seconds: 5 }));
    await stage.advance(MIN_CHECK_IN_GAP_S / 4);
  }
  const scoringS = (performance.now() - startedAt) / 1000;
  report('Daily scoring under full check-in load, s', Math.round(scoringS));
  report('  check-ins a second meanwhile', Math.round(median(meanwhile.map(({ perSecond }) => perSecond))));
  report(
    '  their p99 in the median and the worst 5 s, ms',
    [median, (all) => Math.max(...all)].map((pick) => Math.round(pick(meanwhile.map(({ p99Ms }) => p99Ms)))).join(', '),
  );
  report('Most memory ever in use, MB', peakMemoryMb(stage.pid));

  const flood = await load(stage.port, 'register', { agents, seconds: 10, connections: 4000 });
  report('Registering over 4,000 connections: a second, refused', `${Math.round(flood.perSecond)}, ${flood.refused}`);
} finally {
  await stage.close();
}
