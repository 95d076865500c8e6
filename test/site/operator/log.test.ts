import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { expectAccessible, expectText, go, openConsole, press, textOn } from '../browser.ts';

test('the log filters by agent, actor, type and time, and keeps its filters through a reload', async () => {
  const vrai = await startVrai();
  const [tide, moon] = [await vrai.claimed('tide-reader'), await vrai.claimed('moon-reader')];
  await vrai.operator.hideText(moon.id);
  await vrai.operator.hideText(tide.id);
  vrai.clock.advance(HOUR_S);
  await vrai.operator.showText(tide.id);
  const page = await openConsole(vrai);
  await press(page, 'Audit');
  const lines = () => expect.poll(() => page.locator('.log-line summary').allInnerTexts());
  await page.getByLabel('Agent', { exact: true }).fill('@Tide-Reader');
  await page.getByLabel('Done by').selectOption('operator');
  await press(page, 'Filter');
  await lines().toHaveLength(2);
  await page.getByLabel('From').fill('2026-11-02T11:00');
  await press(page, 'Filter');
  await page.reload();
  await lines().toEqual([expect.stringContaining('tide-reader were shown again')]);
  await expectAccessible(page);
  await page.getByLabel('Type').selectOption('agent.suspended');
  await press(page, 'Filter');
  await expectText(page, 'No event matches');
});

test('a link shows what one token did, under its label', async () => {
  const vrai = await startVrai();
  await (await vrai.team('payments')).enroll('by-operator');
  const made = await vrai.operator.createTeamToken('payments', { scopes: ['enroll'], label: 'deploys' });
  await vrai.client({ token: made.token }).enroll('payments', { handle: 'by-token' });
  const page = await openConsole(vrai);
  await expectText(page, 'Nothing waits for review');
  await go(page, `${vrai.url}/operator?tab=Audit&log-actor=${made.token_id}`);
  await expectText(page, 'by the token “deploys”');
  expect(await textOn(page)).not.toContain('by-operator');
});
