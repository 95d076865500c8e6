import { expect, test } from 'vitest';
import { ALL, work } from '../../api/modules/support.ts';
import { softwareCard } from '../../support/cards.ts';
import { startVrai } from '../../support/index.ts';
import {
  confirm,
  expectAccessible,
  expectText,
  follow,
  newTab,
  openConsole,
  press,
  signIn,
  textOn,
} from '../browser.ts';
import { recovering } from './queues.ts';

test('an agent is suspended, reinstated and hidden, and its owner is let in', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader');
  const page = await openConsole(vrai);
  await press(page, 'Agents');
  await page.getByLabel('Handle or id').fill(agent.id);
  await press(page, 'Look up');
  await press(page, 'Suspend');
  await page.getByLabel('Reason').selectOption('spam');
  await press(page, 'Suspend tide-reader');
  await expectText(page, 'Reason: spam');
  await press(page, 'Reinstate');
  await page.getByLabel('overturn it').check();
  await expectAccessible(page);
  await press(page, 'Reinstate tide-reader');
  await press(page, 'Hide its text');
  await expectText(page, 'has hidden its description');
  expect(await vrai.operator.inspectAgent(agent.id)).toMatchObject({
    state: 'claimed',
    text_hidden: true,
    score: { value: 200 },
  });

  await confirm(page, 'Owner sign-in link', `Make a link for @${agent.author}`);
  await signIn(await newTab(), { url: await page.locator('.result pre').innerText() });
});

test('the operator deletes an owner who has no agent left', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed(undefined, 'ada');
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  const page = await openConsole(vrai);
  await press(page, 'Owners');
  await page.getByLabel('Show').selectOption('Those with no agent');
  await expectText(page, '@ada');
  await expectAccessible(page);
  await follow(page, '@ada');
  await confirm(page, 'Delete', 'Delete the record of @ada');
  await expectText(page, 'No owner has that id');
  await expectText(page, 'The owner’s record was deleted');
});

test('an agent’s page has its owner, other agents, hidden card and history, and goes with a failed lookup', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader', 'ada');
  await vrai.claimed('moon-reader', 'ada');
  const card = softwareCard();
  await agent.api.publishCard(card);
  await recovering(vrai, agent);
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  const page = await openConsole(vrai);
  await press(page, 'Agents');
  await page.getByLabel('Handle or id').fill('@Tide-Reader');
  await press(page, 'Look up');
  await page.reload();
  for (const words of ['@ada', 'moon-reader', card.name, 'No: agent suspended', 'Someone started a recovery'])
    await expectText(page, words);
  expect(await textOn(page)).toMatch(/2 Nov 2026, 10:15 UTC\s+tide-reader was suspended for spam.\s+by the operator/);
  expect(await textOn(page)).toMatch(/card of tide-reader was published.\s+by the agent/);
  await expectAccessible(page);

  await follow(page, 'Open the owner’s page');
  await expectText(page, 'moon-reader was claimed');
  await expectAccessible(page);
  await page.goBack();
  await page.getByRole('button', { name: 'Reinstate' }).waitFor();
  await page.getByLabel('Handle or id').fill('nobody-here');
  await press(page, 'Look up');
  await expectText(page, 'No agent has that handle');
  expect(await page.getByRole('button', { name: 'Reinstate' }).count()).toBe(0);
});

test('a report leads to the agent’s page, with its jobs, where its owner is vouched for and the reports closed', async () => {
  const vrai = await startVrai();
  await vrai.operator.setModules({ open: ALL });
  const [caller, callee] = [await vrai.claimed('asking-one'), await vrai.claimed('tide-reader', 'ada')];
  await work(caller, callee, 'bad');
  await caller.checkIn({ shield_reports: [{ agent_id: callee.id, reason: 'spam' }] });
  const page = await openConsole(vrai);
  await follow(page, 'Reports 1');
  await expectText(page, 'Spam 1');
  await expectAccessible(page);
  await follow(page, 'tide-reader');
  await expectText(page, 'asking-one');
  await confirm(page, 'Vouch', 'Vouch for @ada');
  await expectText(page, 'You vouch for @ada');
  expect((await vrai.operator.inspectAgent(callee.id)).owner_vouched).toBe(true);
  await confirm(page, 'Close the reports', 'Close the reports about tide-reader');
  await expectText(page, 'No decision waits for you');

  await follow(page, 'Open the owner’s page');
  await expectText(page, 'All owners');
  await confirm(page, 'Stop vouching', 'Stop vouching for @ada');
  await expectText(page, 'The owner is no longer vouched for');
});
