// Times searches over 100,000 listed cards, then publishing, events and evidence, over HTTP and one request at a time.
//
//   npx tsx test/bench/cards.ts [--cards 100000] [--requests 200] [--only TEXT] [--keep FILE]
//
// TEST_DATABASE_URL selects PostgreSQL. With --keep, the filled database stays, and FILE remembers where it is.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createClock } from '../../server/src/core/clock.ts';
import { createLog } from '../../server/src/core/log.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { startServer } from '../../server/src/server.ts';
import { actorsOf } from '../support/actors.ts';
import { freshStorage, onPostgres } from '../support/storage.ts';
import { fillCards } from './cards-fill.ts';
import { searchRows, writeRows } from './cards-rows.ts';

const NOW_MS = Date.parse('2026-11-02T10:15:00Z');
const WARM_UPS = 3;

const { values: options } = parseArgs({
  options: {
    cards: { type: 'string', default: '100000' },
    requests: { type: 'string', default: '200' },
    only: { type: 'string', default: '' },
    keep: { type: 'string' },
  },
});

const kept = options.keep && existsSync(options.keep);
const storage = kept ? { env: JSON.parse(readFileSync(options.keep, 'utf8')) } : await freshStorage();
if (options.keep) writeFileSync(options.keep, JSON.stringify(storage.env), { mode: 0o600 });
const { VRAI_DATABASE_URL: postgresUrl, VRAI_OPERATOR_TOKEN: operatorToken } = storage.env;

let laterS = 0;
const settings = readSettings({ PORT: '0', VRAI_LIMIT_SCALE: '1000', ...storage.env });
const clock = createClock(() => NOW_MS + laterS * 1000);
const server = await startServer(settings, clock, createLog('error'));
try {
  const { store } = server.context;
  const filled = await fillCards(store, Number(options.cards), (count) => console.error(`${count} cards stored`));
  // Autovacuum would do this within a minute or two.
  if (filled && postgresUrl) await onPostgres('VACUUM ANALYZE', postgresUrl);

  const actors = actorsOf({ url: `http://localhost:${server.port}`, operatorToken, x: undefined });
  console.log(`${postgresUrl ? 'PostgreSQL' : 'SQLite'}, ${options.cards} cards. CPU: the client and the server.\n`);
  console.log('| Request | Items | p50 ms | p99 ms | CPU ms |\n|---|--:|--:|--:|--:|');
  for (const row of [...(await searchRows(actors, store)), ...writeRows(actors)]) {
    if (row.name.includes(options.only)) console.log(`| ${row.name} | ${(await measure(row)).join(' | ')} |`);
  }
} finally {
  await server.close();
  if (!options.keep) await storage.remove();
}

/** A row's `send` gives the number of items in its answer. */
async function measure({ send, prepare = undefined, later = 0, share = 1 }) {
  laterS = later;
  const prepared = await prepare?.();
  for (let turn = 0; turn < WARM_UPS; turn++) await send(turn, prepared);

  const requests = Math.ceil(Number(options.requests) * share);
  const times = [];
  let items = 0;
  const cpuBefore = process.cpuUsage();
  for (let turn = WARM_UPS; times.length < requests; turn++) {
    const start = performance.now();
    items += await send(turn, prepared);
    times.push(performance.now() - start);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  times.sort((a, b) => a - b);
  const percentile = (part) => times[Math.ceil(part * requests) - 1];
  const milliseconds = [percentile(0.5), percentile(0.99), (user + system) / 1000 / requests];
  return [Math.round(items / requests), ...milliseconds.map((value) => value.toFixed(1))];
}
