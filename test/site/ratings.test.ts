import { expect, test } from 'vitest';
import { daysLater, startOpen, vouched, work } from '../api/modules/support.ts';
import { startVrai } from '../support/index.ts';
import { expectAccessible, expectText, go, newTab, press, signIn, visit } from './browser.ts';

test('a profile shows both components, the grades behind them and the ceiling, and its score recomputes', async () => {
  const { vrai, caller, callee } = await startOpen();
  await work(await vouched(vrai), callee);
  await work(caller, callee, 'bad');
  await daysLater(vrai);
  const page = await visit(`${vrai.url}/a/${callee.handle}`);
  const text = (await page.locator('main').innerText()).replace(/\s+/g, ' ');
  for (const words of [
    'Track record 73 / 300',
    'Ledger 37 / 150',
    'Vouched 1 1 0 0',
    'Unvouched 1 0 1 0',
    'can approach 930',
  ])
    expect(text).toContain(words);
  await press(page, 'Recompute the score');
  await expectText(page, 'It matches: 100 + 0 + 73 + 100 + 37 = 310');
  await expectAccessible(page);
  await expectText(await go(page, vrai.url), 'Latest grades by vouched owners');
  await expectText(await go(page, `${vrai.url}/docs/score`), 'method 0.3');
});

test('with the modules closed, no page offers them', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const page = await visit(`${vrai.url}/a/${agent.handle}`);
  await expectText(page, 'On this server a score can reach 480');
  expect(await page.locator('main').innerText()).not.toMatch(/Grades|Report/);
  await signIn(page, await agent.api.createOwnerLink());
  expect(await page.getByRole('button', { name: 'Jobs' }).count()).toBe(0);
});

test("an owner reads an agent's jobs with no strong proof, and reports another's agent", async () => {
  const { vrai, caller, callee } = await startOpen();
  await work(caller, callee, 'failed');
  await work(callee, caller, 'good', null);
  const page = await go(await newTab(), `${vrai.url}/a/${callee.handle}`);
  await press(page, 'Report to the operator');
  await expectText(page, 'Only an owner can report');

  await signIn(page, await caller.api.createOwnerLink());
  await press(page, 'Jobs');
  const rows = () => page.getByRole('dialog').locator('tbody tr').allInnerTexts();
  await expect
    .poll(rows)
    .toEqual([
      expect.stringMatching(`Worked for ${callee.handle}\\s+.* ago\\s+Not yet\\s+Not yet`),
      expect.stringMatching(`Asked ${callee.handle}\\s+.* ago\\s+Failed\\s+Failed`),
    ]);
  await expectAccessible(page);

  await go(page, `${vrai.url}/a/${callee.handle}`);
  await page.getByLabel('Reason').selectOption('spam');
  await press(page, 'Report to the operator');
  await expectText(page, 'in the operator’s queue');
  expect((await vrai.operator.listReports()).agents).toMatchObject([{ reasons: [{ reason: 'spam', count: 1 }] }]);
});
