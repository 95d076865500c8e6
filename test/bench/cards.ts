// npm run bench:cards -- [--samples FOLDER] [--cards N] [--requests N] [--only TEXT]      PostgreSQL if TEST_DATABASE_URL is set
//
// Times searches over listed cards beside two libraries, then publishing, events and evidence, over HTTP and one request
// at a time. With labelled samples it first measures the quality of the ranking, and makes the cards of their sentences.

import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { actorsOf } from '../support/actors.ts';
import { fillCards } from './cards-fill.ts';
import { FILTERS, fts5Over, miniSearchOver } from './cards-peers.ts';
import { measureQuality } from './cards-quality.ts';
import { searchRows, writeRows } from './cards-rows.ts';
import { inventedCorpus, naturalCorpus, readSamples } from './cards-samples.ts';
import { peakMemoryMb } from './memory.ts';
import { openStage } from './stage.ts';

const WARM_UP_SHARE = 0.2;

const text = (fallback = undefined) => ({ type: 'string', default: fallback });
const { values: options } = parseArgs({
  options: { samples: text(), cards: text('100000'), requests: text('200'), only: text('') },
});
const wanted = ({ name }) => name.includes(options.only);

const samples = options.samples && readSamples(options.samples);
if (samples && wanted({ name: 'Quality' })) {
  console.table({
    'Descriptions only': await measureQuality(samples, false),
    'With examples': await measureQuality(samples, true),
  });
}
if (options.only !== 'Quality') await measureSpeed(samples ? naturalCorpus(samples) : inventedCorpus);

async function measureSpeed({ cardOf, requestOf }) {
  let facts;
  async function fill(store) {
    facts = await fillCards(store, Number(options.cards), cardOf);
  }
  const stage = await openStage(0, {}, { fill });
  try {
    const actors = actorsOf({ url: stage.url, operatorToken: stage.env.VRAI_OPERATOR_TOKEN, x: undefined });
    const startedAt = performance.now();
    await actors.anyone.searchCards({}, { timeoutMs: 600_000 });
    console.log(
      `The first search after the start waited ${Math.round(performance.now() - startedAt)} ms for the index.\n`,
    );

    await stage.warmCache();

    const ask =
      (filters, request = requestOf) =>
      async (turn) =>
        (await actors.anyone.searchCards({ need: request(turn), ...filters })).cards.length;
    const longRequest = (turn) =>
      Array.from({ length: 30 }, (_, index) => requestOf(turn + index))
        .join(' ')
        .slice(0, 2000);
    const peer = (over) => ({ prepare: () => over(facts, cardOf), send: (turn, search) => search(requestOf(turn)) });
    const rows = [
      { name: 'Request: 20 words with filters', send: ask(FILTERS) },
      { name: 'Request: the same in FTS5', ...peer(fts5Over) },
      { name: 'Request: the same in MiniSearch', ...peer(miniSearchOver) },
      { name: 'Request: 20 words, no filter', send: ask({}) },
      { name: 'Request: 2,000 characters', send: ask({}, longRequest) },
      ...searchRows(actors, stage, facts),
      ...writeRows(actors),
    ];
    console.log('| Request | Items | p50 ms | p99 ms |\n|---|--:|--:|--:|');
    for (const row of rows.filter(wanted)) console.log(`| ${row.name} | ${(await measure(row)).join(' | ')} |`);
    console.log(`\nThe server used at most ${peakMemoryMb(stage.pid)} MB.`);
  } finally {
    await stage.close();
  }
}

/** A row's `send` gives the number of items in its answer. */
async function measure({ send, prepare = undefined, share = 1 }) {
  const prepared = await prepare?.();
  const requests = Math.ceil(Number(options.requests) * share);
  const warmUps = Math.ceil(requests * WARM_UP_SHARE);
  for (let turn = 0; turn < warmUps; turn++) await send(turn, prepared);

  const times = [];
  let items = 0;
  for (let turn = warmUps; times.length < requests; turn++) {
    const start = performance.now();
    items += await send(turn, prepared);
    times.push(performance.now() - start);
    // A library never yields, and fetch has to notice when the server closes an idle connection meanwhile.
    await setImmediate();
  }
  times.sort((a, b) => a - b);
  const percentile = (part) => times[Math.ceil(part * requests) - 1].toFixed(1);
  return [Math.round(items / requests), percentile(0.5), percentile(0.99)];
}
