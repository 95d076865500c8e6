import { HOUR_S } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { robotCard, softwareCard } from '../support/cards.ts';
import { openVrai } from '../support/index.ts';
import { expectAccessible, expectText, press, visit } from './browser.ts';

const LONGEST_HANDLE = 'w'.repeat(32);
const PHONE = { width: 340, height: 700 };

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
  const agent = await vrai.claimed('tide-reader', 'ada', { description: 'Reads tide tables.' });
  await agent.api.publishCard(softwareCard({ name: 'Marée' }));
  for (let hour = 0; hour < 40; hour++) {
    vrai.clock.advance(HOUR_S);
    await agent.checkIn();
  }
  await vrai.operator.runJobs();
  await (await vrai.claimed(LONGEST_HANDLE, 'W'.repeat(15), { description: 'w'.repeat(280) })).api.publishCard(
    robotCard(),
  );
  for (let count = 0; count < 20; count++) await vrai.claimed();
  await vrai.operator.suspendAgent((await vrai.claimed('stopped')).id, { reason: 'spam' });
  await vrai.register('waiting');
});
afterAll(() => vrai.close());

const handlesOn = (page) => page.locator('.agent-name a').allInnerTexts();

async function follow(page, control) {
  await Promise.all([page.waitForEvent('load'), control.click()]);
}
const search = (page) => follow(page, page.getByRole('button', { name: 'Search' }));

test.each([
  '/',
  '/agents',
  '/cards?type=agv',
  '/a/tide-reader',
  `/a/${LONGEST_HANDLE}`,
  '/a/waiting',
  '/a/stopped',
  '/claim',
  '/operator',
  '/docs',
  '/docs/owners',
  '/docs/score',
  '/docs/trust',
  '/docs/validator',
  '/docs/api',
  '/docs/api/cards',
  '/nowhere',
])('%s is accessible and fits a small phone, with large text too', async (path) => {
  const page = await visit(vrai.url + path);
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  // The browser's own setting, at twice its default.
  await (await page.context().newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect.poll(() => page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe('32px');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

test('the directory searches, sorts and turns pages through its address, with no script', async () => {
  const page = await visit(`${vrai.url}/agents`, { javaScriptEnabled: false });
  const first = await handlesOn(page);
  expect(first[0]).toBe('tide-reader');
  await follow(page, page.getByRole('link', { name: 'Next page' }));
  expect(new Set([...first, ...(await handlesOn(page))]).size).toBe(23);

  await page.getByLabel('Order').selectOption('recent');
  await search(page);
  await follow(page, page.getByRole('link', { name: 'Next page' }));
  expect((await handlesOn(page)).at(-1)).toBe('tide-reader');

  await page.getByLabel('Handle').fill('TIDE');
  await search(page);
  expect(await handlesOn(await visit(page.url()))).toEqual(['tide-reader']);
});

test('card search combines its filters and keeps them in the form', async () => {
  const page = await visit(`${vrai.url}/cards`);
  await page.getByLabel('Online now').check();
  await page.getByText('More filters').click();
  await page.getByLabel('Must have these words').fill('maree');
  await page.getByLabel('Protocol').selectOption('mcp');
  await search(page);
  expect(await handlesOn(page)).toEqual(['tide-reader']);
  expect(await page.getByLabel('Protocol').inputValue()).toBe('mcp');
  expect(await page.getByLabel('Online now').isChecked()).toBe(true);
  await page.getByLabel('Lowest score').fill('500');
  await search(page);
  await expectText(page, 'Nothing matches');
});

test('a profile recomputes its score, verifies its attestation and copies its badge', async () => {
  const page = await visit(`${vrai.url}/a/tide-reader`);
  const { score } = await vrai.anyone.getAgent('tide-reader');
  await press(page, 'Recompute the score');
  await expectText(page, `It matches: 100 + ${score.value - 200} + 100 = ${score.value}`);
  await press(page, 'Verify an attestation');
  await expectText(page, 'The signature is good');
  await press(page, 'Copy the badge’s Markdown');
  await expectText(page, 'Copied');
  const profile = `${vrai.url}/a/tide-reader`;
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `[![Vrai score](${profile}/badge.svg)](${profile})`,
  );
});

test('a score that does not follow from its inputs is shown not to match', async () => {
  const page = await visit(`${vrai.url}/a/tide-reader`);
  const report = await vrai.anyone.getScore('tide-reader');
  await page.route('**/score', (route) =>
    route.fulfill({ json: { ...report, score: { ...report.score, value: 550 } } }),
  );
  await press(page, 'Recompute the score');
  await expectText(page, 'It does not match');
});

test('a good signature is not left beside a later failure', async () => {
  const page = await visit(`${vrai.url}/a/tide-reader`);
  await press(page, 'Verify an attestation');
  await expectText(page, 'The signature is good');
  await page.route('**/attestation', (route) => route.fulfill({ status: 400, body: 'Blocked' }));
  await press(page, 'Verify an attestation');
  await expectText(page, 'Vrai did not answer');
  expect(await page.getByText('The signature is good').count()).toBe(0);
});

test('the first key press offers to skip to the content', async () => {
  const page = await visit(vrai.url);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Skip to the content');
});
