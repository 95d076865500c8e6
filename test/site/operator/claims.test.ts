import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';
import { confirm, expectAccessible, expectText, openConsole, press, textOn } from '../browser.ts';
import { pressTwice } from '../mishaps.ts';
import { inReview } from './queues.ts';

test('the queue shows each claim’s clock and what was checked, and takes decisions', async () => {
  const vrai = await startVrai();
  const flagged = await vrai.register('system-helper');
  await vrai.claim(flagged, 'ada');
  vrai.clock.advance(20 * HOUR_S);
  vrai.x.fail(503);
  const unchecked = await vrai.register('unlucky');
  await vrai.claim(unchecked, 'bo');
  vrai.x.fail(null);
  vrai.clock.advance(6 * HOUR_S);

  const page = await openConsole(vrai);
  const [first, second] = ['system-helper', 'unlucky'].map((name) => page.getByRole('region', { name }));
  expect(await first.innerText()).toMatch(/2 hours overdue.*Checked/s);
  expect(await second.innerText()).toMatch(/18 hours left.*Only typed/s);
  await expectAccessible(page);
  await press(first, 'Approve');
  await press(page, 'Approve system-helper');
  await press(second, 'Reject');
  await press(page, 'Reject unlucky');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent(flagged.id)).toMatchObject({ owner_x: 'ada' });
  expect(await codeOf(vrai.anyone.lookupClaim({ secret: unchecked.secret }))).toBe('link_expired');
});

test('joining an existing owner on an unchecked handle takes the override', async () => {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  vrai.x.fail(503);
  await vrai.claim(await vrai.register('second-one'), 'ada');
  const page = await openConsole(vrai);
  await confirm(page, 'Approve', 'Approve second-one');
  await expectText(page, 'explicit override');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve second-one');
  await expectText(page, 'Nothing waits for review');
});

/** An owner's second claim waits in review, and they have been renamed since. */
async function consoleAfterRename() {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  await vrai.claim(await vrai.register('system-helper'), 'ada');
  vrai.x.rename('ada', 'ada_moved');
  return { vrai, page: await openConsole(vrai) };
}

test('the override is offered when only the approval finds that it is needed', async () => {
  const { page } = await consoleAfterRename();
  await press(page, 'Approve');
  await expectText(page, '@ada becomes the owner');
  expect(await page.getByLabel('the same person').count()).toBe(0);
  await press(page, 'Approve system-helper');
  await expectText(page, 'may have changed hands');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve system-helper');
  await expectText(page, 'Nothing waits for review');
});

test('a claimant who was renamed is approved under their new name', async () => {
  const { vrai, page } = await consoleAfterRename();
  await confirm(page, 'Approve', 'Approve system-helper');
  await page.getByLabel('X handle, shown in public').fill('ada_moved');
  await page.getByLabel('the same person').check();
  await press(page, 'Approve system-helper');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent('system-helper')).toMatchObject({ owner_x: 'ada_moved' });
});

test('a claimant whose handle was only typed can be made a separate owner', async () => {
  const vrai = await startVrai();
  await vrai.claimed('first-one', 'ada');
  vrai.x.fail(503);
  await vrai.claim(await vrai.register('second-one'), 'ada');
  const page = await openConsole(vrai);
  await press(page, 'Approve');
  await page.getByLabel('never published').fill('another Ada');
  await expectAccessible(page);
  await press(page, 'Approve second-one');
  await expectText(page, 'Nothing waits for review');
  expect(await vrai.anyone.getAgent('second-one')).toMatchObject({ claimed: true, owner_x: null });
});

test('a claim is approved for a team, and a mistyped team is refused', async () => {
  const vrai = await startVrai();
  await vrai.team('payments');
  await vrai.register('system-helper');
  const page = await openConsole(vrai);
  await press(page, 'Open claims');
  await press(page, 'Approve');
  await page.getByLabel('Or a team').fill('paymnets');
  await press(page, 'Approve system-helper');
  await expectText(page, 'No team has that name');
  await page.getByLabel('Or a team').fill('payments');
  await press(page, 'Approve system-helper');
  await expectText(page, 'No open claims');
  expect((await vrai.anyone.getStatus('system-helper')).team).toBe('payments');
});

test('the queue is counted and searched, keeps its search through a reload, and takes in new claims', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper');
  await vrai.operator.suspendAgent((await inReview(vrai, 'system-tide')).id, { reason: 'spam' });
  const page = await openConsole(vrai);
  await expectText(page, '2 claims');
  await page.getByLabel('Handle or code').fill('@Tide');
  await press(page, 'Search');
  await page.clock.install();
  await page.reload();
  await expectText(page, 'Reinstate it before you approve');
  expect(await textOn(page)).not.toContain('system-helper');

  await inReview(vrai, 'system-tide-two');
  await page.clock.fastForward(15_000);
  await expectText(page, 'system-tide-two');
  await expectText(page, 'Review 3');
});

test('a claim that another tab decided says how it ended', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper', 'ada');
  const [first, second] = [await openConsole(vrai), await openConsole(vrai)];
  await press(second, 'Reject');
  await confirm(first, 'Approve', 'Approve system-helper');
  await expectText(first, 'system-helper is claimed by @ada');
  await press(second, 'Reject system-helper');
  await expectText(second, 'nothing was changed. system-helper is claimed by @ada');
  await expectText(second, 'Nothing waits for review');
});

test('a double click decides one claim, and turns the busy switch once', async () => {
  const vrai = await startVrai();
  await inReview(vrai, 'system-helper', 'ada');
  await inReview(vrai, 'system-other');
  const page = await openConsole(vrai);
  await pressTwice(page.getByRole('region', { name: 'system-helper' }), 'Approve');
  await pressTwice(page, 'Approve system-helper');
  await expectText(page, 'system-helper is claimed by @ada');
  await press(page, 'Service');
  await pressTwice(page, 'Turn on');
  await expectText(page, 'The busy switch is on');
  const { events } = await vrai.operator.listAllEvents({ actor: 'operator' });
  expect(events.map(({ event }) => event.type)).toEqual(['service.busy_set', 'claim.completed']);
});
