import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { confirm, expectAccessible, expectText, follow, openConsole, press } from '../browser.ts';
import { recovering } from './queues.ts';

test('a recovery names whom it lets in, and is marked once it is approved', async () => {
  const vrai = await startVrai();
  const owner = await recovering(vrai, await vrai.claimed('tide-reader', 'ada'));
  await vrai.operator.suspendAgent('tide-reader', { reason: 'abuse' });
  const page = await openConsole(vrai);
  await follow(page, 'Recoveries 1');
  await expectText(page, 'in 24 hours');
  await expectText(page, 'tide-reader Suspended');
  await expectAccessible(page);
  await confirm(page, 'Approve', 'Let @ada in');
  await expectText(page, 'The recovery by @ada is approved');
  expect(await owner.getRecovery()).toMatchObject({ state: 'ready' });

  await page.reload();
  await expectText(page, 'Approved');
  expect(await page.getByRole('button', { name: 'Approve' }).count()).toBe(0);
  await page.getByLabel('Agent or X handle').fill('@bo');
  await press(page, 'Search');
  await expectText(page, 'Nothing matches');
});

test('approving a recovery that another tab rejected says that it is over', async () => {
  const vrai = await startVrai();
  await recovering(vrai, await vrai.claimed('tide-reader', 'ada'));
  const [first, second] = [await openConsole(vrai), await openConsole(vrai)];
  for (const page of [first, second]) await press(page, 'Recoveries');
  await press(second, 'Approve');
  await confirm(first, 'Reject', 'Reject the recovery by @ada');
  await expectText(first, 'The recovery by @ada is rejected');
  await press(second, 'Let @ada in');
  await expectText(second, 'This recovery is over');
  await expectText(second, 'No recovery is under way');
});

test('the recovery of an owner with no agent still names them', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader', 'ada');
  await recovering(vrai, agent);
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  const page = await openConsole(vrai);
  await press(page, 'Recoveries');
  await press(page, 'Approve');
  await expectText(page, 'full control of the owner’s record');
  await expectText(page, 'Owner on record\n@ada');
});
