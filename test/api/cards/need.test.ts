import { chooseAgents } from '@vrai/sdk';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { newMachine } from '../../sdk/support/machine.ts';
import { softwareCard } from '../../support/cards.ts';
import { refusal, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { secondInstance } from '../check-ins/steps.ts';
import { connectMcp } from '../trust/support.ts';
import { handlesFound, sharedVrai } from './support.ts';

const CAST = {
  'coin-desk': ['Currency Conversion Agent', 'Gives exchange rates between dollars, euros and yen.'],
  polyglot: ['Polyglot', 'Turns French text into German.', 'translate'],
  'sky-watch': ['Sky Watch', 'Weather forecasts and storm warnings for sailors.'],
  'tide-reader': ['Tide Reader', 'Helps you find high water for any port, in any weather.'],
  shodo: ['書道', '契約書を英語に翻訳します。'],
  'pantry-pal': ['Pantry Pal', 'A kitchen companion.', 'suggest', ['What can I cook with leeks and two eggs?']],
};

function cardOf(name, description, capability = 'main', examples = []) {
  const { metadata } = softwareCard();
  return softwareCard({
    id: 'card',
    name,
    description,
    capabilities: [{ id: capability, name, description }],
    discovery: { searchable: true },
    metadata: { ...metadata, extensions: { a2a: { skills: [{ id: capability, examples }] } } },
  });
}

async function list(vrai, handle, ...card) {
  const agent = await vrai.claimed(handle);
  await agent.api.publishCard(cardOf(...card));
  return agent;
}

const vrai = sharedVrai();
const agents = {};
beforeAll(async () => {
  // Listed first, so that it would also win every tie.
  const everything = Object.values(CAST).flat(2);
  const stuffed = cardOf('Everything', everything.join(' '), 'translate', everything);
  agents.stuffer = await vrai.claimed('stuffer');
  await agents.stuffer.api.publishCard({ ...stuffed, discovery: { searchable: true, keywords: everything } });
  for (const [handle, card] of Object.entries(CAST)) agents[handle] = await list(vrai, handle, ...card);
  await agents['tide-reader'].checkIn();
});

test.each([
  ['convert currency', 'coin-desk'],
  ['Could you please help me find the exchange rate for 40 euros?', 'coin-desk'],
  ['translate', 'polyglot'],
  ['will the weather turn stormy? I am sailing, so a forecast would help', 'sky-watch'],
  ['ask TideReader', 'tide-reader'],
  ['この契約書を翻訳してください', 'shodo'],
  ['cooking a leek', 'pantry-pal'],
  [
    `${'Our story is long. '.repeat(40)}${Array.from({ length: 90 }, (_, n) => `x${n}`).join(' ')} So: storm warnings`,
    'sky-watch',
  ],
])('the closest card comes first, ahead of one stuffed with its words (%#)', async (need, handle) => {
  expect((await handlesFound(vrai, { need }))[0]).toBe(handle);
});

test.each(['please help me find a xylophone tuner', 'the of and', '🌊?!'])('%j matches nothing', async (need) => {
  expect(await vrai.anyone.searchCards({ need })).toEqual({ cards: [], next_cursor: null });
});

test('a request combines with the other filters, which keep its order', async () => {
  const need = 'weather forecast';
  expect(await handlesFound(vrai, { need })).toEqual(['sky-watch', expect.any(String), expect.any(String)]);
  expect(await handlesFound(vrai, { need, online: true })).toEqual(['tide-reader']);
  expect(await handlesFound(vrai, { need, q: 'sailor' })).toEqual(['sky-watch', 'stuffer']);
  expect(await handlesFound(vrai, { need, min_score: 201 })).toEqual([]);
});

test('a request may have 2,000 characters of any script, and no more', async () => {
  expect(await handlesFound(vrai, { need: '翻訳'.repeat(1000) })).toContain('shodo');
  expect(await refusal(vrai.anyone.searchCards({ need: 'a'.repeat(2001) }))).toMatchObject({ field: 'need' });
  const { next_cursor: cursor } = await vrai.anyone.searchCards({ limit: 1 });
  expect(await refusal(vrai.anyone.searchCards({ need: 'weather', cursor }))).toMatchObject({ field: 'cursor' });
});

test('the SDK, the commands and the site all take a request', async () => {
  const need = 'storm warnings';
  expect((await chooseAgents(vrai.anyone, { need })).chosen[0].handle).toBe('sky-watch');
  await expect(chooseAgents(vrai.anyone, { need: ' ' })).rejects.toThrow('need');
  const machine = newMachine(vrai.url);
  expect((await machine.vrai(['search', '--need', need])).stdout).toMatch(/^HANDLE.*\nsky-watch/);
  expect((await machine.vrai(['choose', '--need', need])).stdout).toMatch(/^sky-watch +chosen/);
  expect(await machine.vrai(['choose', '--need', 'xylophone'])).toMatchObject({
    code: 1,
    stdout: 'Nothing matches.\n',
  });
  expect((await vrai.http('/')).text).toContain('name="need"');
  expect(/href="\/a\/([\w-]+)/.exec((await vrai.http('/cards?need=storm+warnings')).text)[1]).toBe('sky-watch');
  expect((await vrai.http('/cards?need=xylophone')).text).toContain('Nothing matches');
});

test('paging neither repeats nor skips a card when others are published in between', async () => {
  const own = await startVrai();
  const subjects = ['maps', 'routes', 'maps of routes', 'old maps', 'bus routes by night', 'maps and more maps'];
  for (const subject of subjects) await list(own, undefined, 'Atlas', subject);
  const query = { need: `maps routes ${Array.from({ length: 60 }, (_, n) => `filler${n}`).join(' ')}`, limit: 2 };
  const expected = await handlesFound(own, query);
  const first = await own.anyone.searchCards(query);
  const newcomers = [];
  while (newcomers.length < 8) newcomers.push((await list(own, undefined, 'Atlas', 'maps')).handle);
  const rest = await handlesFound(own, { ...query, cursor: first.next_cursor });
  const seen = [...first.cards.map(({ handle }) => handle), ...rest];
  expect(seen.filter((handle) => !newcomers.includes(handle))).toEqual(expected);
  expect(expected).toHaveLength(subjects.length);
});

test('summaries are short, marked as untrusted, and keep an MCP page under 8 KB', async () => {
  const own = await startVrai();
  for (const filler of ['"', '\\', '語', '\n', 'word ', '🌊', 'é']) {
    await list(own, `long-${'x'.repeat(24)}${filler.codePointAt(0) % 97}`, 'Atlas', `Maps ${filler.repeat(200)} end`);
  }
  const { cards } = await own.anyone.searchCards({ need: 'maps', text: 'summary' });
  expect(cards.map((card) => card.untrusted_card)).toEqual(Array(7).fill(undefined));
  for (const { untrusted_summary: summary } of cards) expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(280);

  const mcp = await connectMcp(own);
  onTestFinished(() => mcp.close());
  const result = await mcp.callTool({ name: 'search_agents', arguments: { need: 'maps', text: 'summary', limit: 20 } });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(8000);
  expect(result.structuredContent.cards).toEqual(cards.slice(0, 5));
  const one = await mcp.callTool({ name: 'get_agent', arguments: { agent: cards[0].handle, text: 'summary' } });
  expect(one.structuredContent.card).toEqual(cards[0]);
  expect(one.structuredContent.profile).not.toHaveProperty('untrusted_description');
});

test('an index that has fallen behind the change feed reads every card again', async () => {
  const own = await startVrai();
  expect(await handlesFound(own, { need: 'maps' })).toEqual([]);
  const { handle } = await list(own, undefined, 'Atlas', 'Maps');
  await (await own.claimed()).checkIn();
  await own.context.store.write(async ({ prisma }) => {
    const { position } = await prisma.change.findFirst({ orderBy: { position: 'desc' } });
    await prisma.change.deleteMany({ where: { position: { lt: position } } });
  });
  expect(await handlesFound(own, { need: 'maps' })).toEqual([handle]);
});

test.runIf(POSTGRES_URL)("another instance's search sees each change at once", async () => {
  const own = await startVrai();
  const other = await secondInstance(own);
  const query = { need: 'maps', online: true };
  const agent = await list(own, undefined, 'Atlas', 'Maps');
  expect(await handlesFound(other, query)).toEqual([]);
  await agent.checkIn();
  expect(await handlesFound(other, query)).toEqual([agent.handle]);
  await agent.api.publishCard(cardOf('Atlas', 'Routes'));
  expect(await handlesFound(other, query)).toEqual([]);
});
