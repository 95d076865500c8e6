import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../support/index.ts';
import { confirm, expectAccessible, expectText, newTab, openConsole, press, signIn, visit } from './browser.ts';

test('a wrong token is refused, and the right one is kept only in the tab until it is locked', async () => {
  const vrai = await startVrai();
  const stranger = await visit(`${vrai.url}/operator`);
  await stranger.getByLabel('Operator token').fill('wrong');
  await press(stranger, 'Open the console');
  await expectText(stranger, 'not this server’s operator token');

  const page = await openConsole(vrai);
  await expectText(page, 'Nothing waits for review');
  await page.reload();
  await expectText(page, 'Nothing waits for review');
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  await press(page, 'Lock');
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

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
  await confirm(first, 'Approve', 'Approve system-helper');
  await confirm(second, 'Reject', 'Reject unlucky');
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

test('the busy switch works while the daily limit pauses the service', async () => {
  const vrai = await startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: '1' } });
  await vrai.anyone.getStats();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await expectText(page, 'Unknown');
  await press(page, 'Turn on');
  await expectText(page, 'Busy switch On');
  vrai.clock.advance(24 * HOUR_S);
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
});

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

  await confirm(page, 'Owner sign-in link', 'Make the link');
  await signIn(await newTab(), { url: await page.locator('pre').innerText() });
});

test('a window is typed in UTC, and can be removed', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai, { timezoneId: 'Asia/Tokyo' });
  await press(page, 'Windows');
  await press(page, 'Declare a window');
  await page.getByLabel('Starts').fill('2026-11-03T02:00');
  await page.getByLabel('Ends').fill('2026-11-03T03:30');
  await press(page, 'Declare the window');
  await expectText(page, '3 Nov 2026, 02:00 to 03:30 UTC');
  await expectAccessible(page);
  await confirm(page, 'Remove', 'Remove the window');
  await expectText(page, 'No windows');
});

test('a recovery is approved', async () => {
  const vrai = await startVrai();
  await vrai.claimed('tide-reader', 'ada');
  const owner = vrai.client();
  const { post_text: text } = await owner.startRecovery({ agent: 'tide-reader' });
  await owner.verifyRecovery({ post_url: vrai.x.post({ author: 'ada', text }).url, x_handle: 'ada' });
  const page = await openConsole(vrai);
  await press(page, 'Recoveries');
  await expectText(page, 'in 24 hours');
  await expectAccessible(page);
  await confirm(page, 'Approve', 'Approve the recovery');
  await expect.poll(() => owner.getRecovery()).toMatchObject({ state: 'ready' });
});

test('the service’s controls work, and the audit trail records them', async () => {
  const vrai = await startVrai();
  const page = await openConsole(vrai);
  await press(page, 'Service');
  await press(page, 'Turn on');
  await expectText(page, 'Turn off');
  expect(await vrai.anyone.getService()).toMatchObject({ busy: true });
  await press(page, 'Run what is due');
  await expectText(page, 'The jobs ran');
  await confirm(page, 'Replace', 'Replace the signing key');
  await expectText(page, 'The signing key is replaced');
  await expectAccessible(page);
  await press(page, 'Audit');
  await expectText(page, 'The signing key was replaced');
});

test('the operator deletes an owner who has no agent left', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed(undefined, 'ada');
  await (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id);
  const page = await openConsole(vrai);
  await press(page, 'Owners');
  await expectText(page, '@ada');
  await expectAccessible(page);
  await confirm(page, 'Delete', 'Delete the owner record');
  await expectText(page, 'No such owner');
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
