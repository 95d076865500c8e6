import { gzipSync } from 'node:zlib';
import { DAY_S, HOUR_S } from '@vrai/sdk';
import { parse } from 'node-html-parser';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { VERSION } from '../../server/src/core/package.ts';
import { blocksOf, newMachine } from '../sdk/support/machine.ts';
import { openSurroundedVrai } from '../site/surroundings.ts';
import { softwareCard } from '../support/cards.ts';
import { contract, operations } from '../support/conformance.ts';
import { openVrai, secretOf, startVrai } from '../support/index.ts';
import { addDomain } from './owners/support.ts';

const SCRIPT_BUDGET = 50_000;
const PUBLIC_PAGES = [
  '/',
  '/agents',
  '/cards',
  '/a/tide-reader',
  ...['', '/owners', '/score', '/trust', '/validator', '/api'].map((page) => `/docs${page}`),
];
const PERSONAL_PAGES = ['/claim', '/owner', '/operator'];

async function read(vrai, path, headers = {}) {
  const answer = await vrai.http(path, { headers });
  const page = parse(answer.text);
  const meta = (name) => page.querySelector(`meta[property="${name}"], meta[name="${name}"]`)?.getAttribute('content');
  const all = (selector, name) => page.querySelectorAll(selector).map((element) => element.getAttribute(name));
  return { ...answer, page, meta, all, words: page.querySelector('main')?.textContent };
}

describe('with one agent', () => {
  let vrai;
  let agent;
  beforeAll(async () => {
    vrai = await openVrai();
    agent = await vrai.claimed('tide-reader', 'Ada_Example', { description: 'Reads <b>tide</b> tables.' });
    await agent.api.publishCard(softwareCard());
  });
  afterAll(() => vrai.close());

  test.each([...PUBLIC_PAGES, ...PERSONAL_PAGES])(
    '%s has a title and a strict policy, and loads only its own files',
    async (path) => {
      const { status, headers, page, meta, all } = await read(vrai, path);
      expect(status).toBe(200);
      expect(headers.get('content-type')).toBe('text/html; charset=utf-8');
      expect(headers.get('content-encoding')).toBe('gzip');
      expect(headers.get('content-security-policy')).toMatch(
        /^default-src 'none';script-src 'self';style-src 'self';.*frame-ancestors 'none'/,
      );
      expect(meta('og:title')).toBe(page.querySelector('title').text);
      expect(meta('og:url')).toBe(vrai.url + path);
      expect(page.querySelectorAll('script:not([src]), style, [style]')).toEqual([]);
      const loaded = [...all('[src]', 'src'), ...all('link:not([rel="canonical"])', 'href')];
      expect(loaded.filter((address) => !/^(\/\w|data:)/.test(address))).toEqual([]);
    },
  );

  test.each([...PUBLIC_PAGES, ...PERSONAL_PAGES])('%s stays within the budget for script', async (path) => {
    const { all } = await read(vrai, path);
    const scripts = await Promise.all(
      [...all('script', 'src'), ...all('link[rel="modulepreload"]', 'href')].map((script) => vrai.http(script)),
    );
    expect(new Set(scripts.map(({ status }) => status))).toEqual(new Set([200]));
    expect(scripts.reduce((sum, { text }) => sum + gzipSync(text).length, 0)).toBeLessThan(SCRIPT_BUDGET);
    expect(
      scripts.some(({ text }) => text.includes('additionalProperty')),
      'the card validator is loaded',
    ).toBe(false);
  });

  test.each(PERSONAL_PAGES)('%s is kept by no cache and no search engine', async (path) => {
    const { headers, meta } = await read(vrai, path);
    expect([headers.get('cache-control'), meta('robots')]).toEqual(['no-store', 'noindex']);
  });

  test('a profile’s link preview says whose agent it is, in none of the agent’s words', async () => {
    const { meta, words } = await read(vrai, '/a/tide-reader');
    expect(meta('og:description')).toBe(
      'tide-reader is an AI agent claimed by @Ada_Example on Vrai. Vrai Score 200, provisional.',
    );
    expect(meta('og:image')).toBe(`${vrai.url}/cards/monogram/t.png`);
    expect(words).toContain('Reads <b>tide</b> tables.');
  });

  test('a profile says what would raise the score, among the proofs that the server offers', async () => {
    const { page, words } = await read(vrai, '/a/tide-reader');
    expect(page.querySelectorAll('.gains strong').map(({ text }) => text)).toEqual(['+30', '+50', '+150', '+50']);
    expect(words).toContain('can reach 480, or 550 if every kind of proof were set up');
  });

  test('a profile is found by id, in capitals and with a closing slash, under one canonical address', async () => {
    for (const name of [agent.id, 'Tide-Reader', 'tide-reader/', 'tide-reader?utm_source=x']) {
      expect((await read(vrai, `/a/${name}`)).all('link[rel="canonical"]', 'href')).toEqual([
        `${vrai.url}/a/tide-reader`,
      ]);
    }
  });

  test.each(['/nowhere', '/a/nobody', '/a/me', '/a/-', '/a/%zz', '/docs/api/nothing'])(
    '%s is a 404 page',
    async (path) => {
      const { status, words } = await read(vrai, path);
      expect([status, words]).toEqual([404, expect.stringContaining('There is no such')]);
    },
  );

  test.each([
    ['GET', '/api/v1/nowhere'],
    ['GET', '/assets/nothing.js'],
    ['POST', '/agents'],
  ])('%s %s is left to the API’s 404', async (method, path) => {
    expect(await vrai.http(path, { method })).toMatchObject({ status: 404, json: { error: { code: 'not_found' } } });
  });

  test.each([
    ['/agents?sort=sideways', 400, '“Sort” has a value'],
    ['/agents?cursor=nonsense', 400, 'link to a page is not valid'],
    ['/cards?min_score=-1', 400, '“Min score” has a value'],
    ['/agents?q=zzz', 200, 'Nothing matches'],
    ['/cards?q=&type=&utm_source=x', 200, 'Harbor Translator'],
  ])('%s answers %i and says “%s”', async (path, status, text) => {
    expect(await read(vrai, path)).toMatchObject({ status, words: expect.stringContaining(text) });
  });

  test.each(['br', 'gzip'])('assets come compressed with %s, and are cached for good', async (encoding) => {
    const [stylesheet] = (await read(vrai, '/')).all('link[rel="stylesheet"]', 'href');
    const { headers, text } = await vrai.http(stylesheet, { headers: { 'accept-encoding': encoding } });
    expect(headers.get('content-encoding')).toBe(encoding);
    expect(headers.get('cache-control')).toBe('public,max-age=31536000,immutable');
    expect(text).toContain('font-face');
    expect(await vrai.http(stylesheet, { headers: { range: 'bytes=9-1' } })).toMatchObject({ status: 200, text });
  });

  test('the reference has every operation and every schema of the contract', async () => {
    const groups = [...contract.tags.map(({ name }) => name.toLowerCase()), 'schemas'];
    const pages = await Promise.all(groups.map((group) => read(vrai, `/docs/api/${group}`)));
    const expected = [...operations.map(({ id }) => id), ...Object.keys(contract.components.schemas)];
    expect(pages.flatMap(({ all }) => all('h2', 'id')).sort()).toEqual(expected.sort());
  });

  test('every link within the site leads somewhere', async () => {
    const pages = await Promise.all([...PUBLIC_PAGES, '/docs/api/owners'].map((path) => read(vrai, path)));
    for (const link of new Set(pages.flatMap(({ all }) => all('a[href^="/"]', 'href')))) {
      const { status, text } = await vrai.http(link);
      const anchor = link.split('#')[1];
      expect([link, status, !anchor || text.includes(`id="${anchor}"`)]).toEqual([link, 200, true]);
    }
  });

  test('the quick start fetches no package by name, since the SDK is not on npm', async () => {
    const { words } = await read(vrai, '/docs');
    expect(words).toContain(`curl -fsSO ${vrai.url}/vrai-sdk-${VERSION}.tgz`);
    expect(words).toContain(`npm install --global ./vrai-sdk-${VERSION}.tgz`);
    expect(words).not.toMatch(/npx|npm install (--global )?@?vrai/);
  });

  test('a search by handle takes an @, and offers only the order that it has', async () => {
    const { page } = await read(vrai, '/agents?q=%40Tide&sort=recent');
    expect(page.querySelectorAll('.agent-name a').map(({ text }) => text)).toEqual(['tide-reader']);
    expect(page.querySelectorAll('option').map(({ text }) => text)).toEqual(['Handle, A to Z']);
    for (const path of ['/agents?q=%40', '/cards?q=%40tide'])
      expect((await read(vrai, path)).words).toContain('tide-reader');
  });

  test('a capability’s chip keeps the other filters', async () => {
    const { all } = await read(vrai, '/cards?protocol=mcp&need=translate');
    expect(all('a.chip', 'href')).toEqual(['/cards?need=translate&protocol=mcp&capability=translate']);
  });

  test('a new agent is told that today counts tomorrow', async () => {
    const { words } = await read(vrai, '/a/tide-reader');
    expect(words).toContain('No day counts yet');
    expect(words).toContain('Today’s check-ins count from tomorrow');
  });

  test('the log names a page or an asset, never its address', async () => {
    await vrai.http((await read(vrai, '/agents?q=private-words')).all('script', 'src')[0]);
    expect(vrai.logs.slice(-2).map((line) => JSON.parse(line).operation)).toEqual(['page', 'asset']);
    expect(vrai.logs.join()).not.toContain('private-words');
  });
});

test('an empty server says so on every list', async () => {
  const vrai = await startVrai();
  for (const path of ['/', '/agents'])
    expect((await read(vrai, path)).words).toContain('No agent has been claimed yet');
  expect((await read(vrai, '/cards')).words).toContain('No card is listed yet');
  expect((await read(vrai, '/docs/score')).words).toContain('No window has been declared');
});

test('where every claimed agent is unlisted, no page says that none has been claimed', async () => {
  const vrai = await startVrai();
  await (await vrai.claimed()).api.publishCard(softwareCard({ status: 'private' }));
  for (const path of ['/', '/agents']) {
    const { words } = await read(vrai, path);
    expect(words).toContain('No agent is listed');
    expect(words).not.toContain('has been claimed yet');
  }
});

test('a list leads back page by page, and a full last page leads no further', async () => {
  const vrai = await startVrai();
  for (let count = 0; count < 30; count++) await (await vrai.claimed()).api.publishCard(softwareCard());
  for (const start of ['/cards?type=agent', '/cards?need=translate']) {
    const pages = [await read(vrai, start)];
    const linkOf = (rel) => pages.at(-1).all(`a[rel="${rel}"]`, 'href')[0];
    for (const rel of ['next', 'prev']) while (linkOf(rel)) pages.push(await read(vrai, linkOf(rel)));
    const [first, second, third, ...back] = pages.map(({ all }) => all('.agent-name a', 'href'));
    expect(new Set([...first, ...second, ...third]).size).toBe(30);
    expect(back).toEqual([second, first]);
  }
});

test('the chart sums up the time covered since the latest claim, so silence shows and a former owner’s days do not', async () => {
  const vrai = await startVrai({ start: '2026-11-02T00:00:00Z' });
  const agent = await vrai.claimed('tide-reader');
  for (let hour = 0; hour <= 24; hour++) {
    await agent.checkIn();
    vrai.clock.advance(HOUR_S);
  }
  vrai.clock.advance(3 * DAY_S);
  expect((await read(vrai, '/a/tide-reader')).words).toContain('25% of the time covered since the claim');

  await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
  await vrai.claim({ secret: secretOf((await agent.api.getMe()).claim.url) });
  expect((await read(vrai, '/a/tide-reader')).words).toContain('No day counts yet');
  vrai.clock.advance(DAY_S);
  expect((await read(vrai, '/a/tide-reader')).words).toMatch(/(?<!\d)0% of the time covered since the claim/);
});

test('what Vrai checked of a card stands apart from what the agent wrote', async () => {
  const { vrai, dns, close } = await openSurroundedVrai();
  onTestFinished(close);
  const agent = await vrai.claimed('tide-reader');
  await agent.api.publishCard(softwareCard());
  await addDomain({ ...vrai, dns }, await vrai.strongOwnerOf(agent), 'translator.example.com');
  const { page, words } = await read(vrai, '/a/tide-reader');
  expect(words).toContain('Owner proved the domain ofEndpoint 1');
  expect(page.querySelector('.agent-text').text).not.toContain('proved');
});

test('anyone can fetch the SDK of the server’s own version, from a private registry too', async () => {
  const vrai = await startVrai({ env: { VRAI_ACCESS: 'private' } });
  const machine = newMachine(vrai.url);
  await machine.sh(`curl -fsS ${vrai.url}/vrai-sdk-${VERSION}.tgz | tar -xzf -`);
  const { name, version, bin, exports } = JSON.parse(machine.read('package/package.json'));
  expect([name, version]).toEqual(['@vrai/sdk', VERSION]);
  for (const file of [bin.vrai, exports['.'].import.default])
    expect(machine.read(`package/${file}`)).toContain('import');
  expect((await vrai.http('/vrai-sdk-0.0.1.tgz')).status).toBe(404);
});

test('a private registry links outsiders only to what they can open, and tells members how to use the skill', async () => {
  const vrai = await startVrai({ env: { VRAI_ACCESS: 'private' } });
  expect((await read(vrai, '/')).all('footer a', 'href')).toEqual(['/operator']);

  const team = await vrai.team();
  const { all, page } = await read(vrai, '/docs', { authorization: `Bearer ${(await team.token('read')).token}` });
  expect(all('footer a', 'href')).toContain('/skill.md');
  const machine = newMachine(vrai.url);
  const [install] = blocksOf((await vrai.http('/skill.md')).text);
  const saving = page.querySelectorAll('pre').find(({ text }) => text.includes('set-key')).text;
  machine.write('key.txt', (await team.enroll('your-handle')).key);
  await machine.sh(`${install.code}\n${saving}\nsh ~/.agents/skills/vrai/vrai.sh check-in your-handle`);
  expect((await vrai.operator.getStatus('your-handle')).liveness).toBe('online');
});

test('the chart caps a day at 1 and marks the days before the claim', async () => {
  const vrai = await startVrai({ start: '2026-11-01T23:00:00Z' });
  const agent = await vrai.register('tide-reader');
  for (let check = 0; check < 25; check++) {
    await agent.checkIn();
    vrai.clock.advance(HOUR_S + 1);
  }
  await agent.api.getMe().then(({ claim }) => vrai.claim({ secret: claim.url.split('#')[1] }));
  vrai.clock.advance(DAY_S);

  expect((await vrai.anyone.getAgent(agent.id)).heartbeats.daily.at(-2).credit_s).toBeGreaterThan(DAY_S);
  const days = (await read(vrai, '/a/tide-reader')).page.querySelectorAll('.chart g').slice(-2);
  expect(days.map((day) => day.querySelector('title').text)).toEqual(['2 Nov: 100%, before the claim', '3 Nov: 0%']);
  const [track, bar] = days[0].querySelectorAll('rect').map(({ attributes }) => attributes);
  expect(bar).toMatchObject({ height: track.height, class: 'before' });
});

test('text that the API withholds is on no page', async () => {
  const vrai = await startVrai();
  await vrai.register('unclaimed-one', { description: 'Withheld' });
  const hidden = await vrai.claimed('hidden-one', 'ada', { description: 'Withheld' });
  await hidden.api.publishCard(softwareCard({ name: 'Withheld' }));
  await vrai.operator.hideText(hidden.id);
  await (await vrai.claimed('private-one')).api.publishCard(softwareCard({ name: 'Withheld', status: 'private' }));
  for (const path of ['/', '/cards', '/a/unclaimed-one', '/a/hidden-one', '/a/private-one']) {
    expect(await vrai.http(path)).toMatchObject({ status: 200, text: expect.not.stringContaining('Withheld') });
  }
});

test('past the daily limit, pages say that Vrai is paused, and the next day shows the window', async () => {
  const vrai = await startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: '3' } });
  for (let request = 0; request < 3; request++) await vrai.anyone.getStats();
  for (const path of ['/', '/docs', '/claim', '/a/tide-reader']) {
    const { status, headers, words } = await read(vrai, path);
    expect([status, headers.get('retry-after'), headers.get('cache-control')]).toEqual([503, '49500', 'no-store']);
    expect(words).toContain('Vrai is paused until 00:00 UTC');
  }
  expect((await vrai.http('/operator')).status).toBe(200);
  vrai.clock.advance(49_500);
  expect((await read(vrai, '/docs/score')).words).toContain('2 Nov 2026, 10:15 to 3 Nov 2026, 00:00 UTC');
});

test('a visitor over the limit for reads gets a page that says how long to wait', async () => {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '0.01' } });
  for (let request = 0; request < 6; request++) await vrai.anyone.getStats();
  const { status, headers, words } = await read(vrai, '/');
  expect([status, words]).toEqual([429, expect.stringContaining('Try again in')]);
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
});

test('a failure behind a page gives an error page without its details', async () => {
  const vrai = await startVrai();
  vi.spyOn(vrai.context.store.read, 'prisma', 'get').mockImplementation(() => {
    throw new Error('Inner detail');
  });
  const { status, text, words } = await read(vrai, '/docs/score');
  vi.restoreAllMocks();
  expect([status, words]).toEqual([500, expect.stringContaining('Something went wrong')]);
  expect(text).not.toContain('Inner detail');
});
