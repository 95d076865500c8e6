import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { codeOf, startVrai } from '../support/index.ts';
import {
  confirm,
  expectAccessible,
  expectText,
  go,
  newTab,
  press,
  signIn,
  submitPost,
  textToPost,
  visit,
} from './browser.ts';
import { callsTo, loseAnswer, pressTwice, returnTo, textOn } from './mishaps.ts';
import { openSurroundedVrai } from './surroundings.ts';

async function signedIn({ strong }) {
  const { vrai, close } = await openSurroundedVrai();
  onTestFinished(close);
  const agent = await vrai.claimed('tide-reader', 'ada');
  const link = await (strong ? vrai.operator.createRecoveryLink(agent.id) : agent.api.createOwnerLink());
  return { vrai, agent, page: await signIn(await newTab(), link) };
}

test('opening an owner link does not use it up; confirming does', async () => {
  const vrai = await startVrai();
  const link = await (await vrai.claimed()).api.createOwnerLink();
  const preview = await visit(link.url);
  await expectText(preview, 'Sign in with this link?');
  expect(preview.url()).toBe(`${vrai.url}/owner`);
  await expectAccessible(preview);

  const page = await signIn(await newTab(), link);
  await press(preview, 'Confirm and sign in');
  await expectText(preview, 'This link has been used or has ended');
  await press(page, 'Sign out');
  await expectText(page, 'Sign in as an owner');
});

test('replacing a key takes a step-up, and the new key stays on screen until it is saved', async () => {
  const { vrai, agent, page } = await signedIn({ strong: false });
  await expectAccessible(page);
  await press(page, 'Replace key');
  await submitPost(page, vrai, 'someone_else');
  await expectText(page, 'by another account');
  await expectAccessible(page);
  await submitPost(page, vrai, 'ada');
  await press(page, 'Replace the key');

  await press(page, 'Copy the secret');
  await expectText(page, 'Copied');
  const apiKey = await page.evaluate(() => navigator.clipboard.readText());
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: agent.id });
  expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
  await expectAccessible(page);
  await press(page, 'I have saved it');
  expect(await page.content()).not.toContain(apiKey);
});

test('revoking warns an owner who came by a link that it locks them out', async () => {
  const { vrai, agent, page } = await signedIn({ strong: false });
  await press(page, 'Unlock changes');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Changes are unlocked');
  await press(page, 'Revoke keys');
  await expectText(page, 'cannot make another link: you would need a recovery');
  await press(page, 'Revoke the keys');
  await expectText(page, 'are revoked');
  expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
});

test('a strong proof that ends halfway is asked for again, and what was typed stays', async () => {
  const { vrai, page } = await signedIn({ strong: true });
  await press(page, 'Delete');
  await page.getByLabel('Type tide-reader to confirm').fill('tide');
  await press(page, 'Delete for good');
  await expect.poll(() => page.getByRole('alert').innerText()).toBe('Type tide-reader to confirm.');
  await page.getByLabel('Type tide-reader to confirm').fill('tide-reader');
  vrai.clock.advance(HOUR_S);
  await press(page, 'Delete for good');
  await submitPost(page, vrai, 'ada');
  await press(page, 'Delete for good');
  await expectText(page, 'tide-reader is deleted');
  expect(await codeOf(vrai.anyone.getAgent('tide-reader'))).toBe('not_found');
});

test('a dashboard that is left open locks itself when the strong proof ends', async () => {
  const { vrai, page } = await signedIn({ strong: true });
  await page.clock.install();
  await page.reload();
  await expectText(page, 'Changes are unlocked');
  vrai.clock.advance(HOUR_S);
  await page.clock.fastForward(HOUR_S * 1000);
  await expectText(page, 'Changes are locked');
});

test('an owner releases their last agent and deletes their record', async () => {
  const { agent, page } = await signedIn({ strong: true });
  await confirm(page, 'Release', 'Release the agent');
  await expectText(page, 'You own no agents');
  expect(await agent.api.getMe()).toMatchObject({ state: 'unclaimed' });
  await confirm(page, 'Delete my owner record', 'Delete for good');
  await expectText(page, 'Your owner record is deleted');
  await expectText(page, 'Sign in as an owner');
});

test('an owner who came by a link can delete their record after giving up their last agent', async () => {
  const { vrai, page } = await signedIn({ strong: false });
  await press(page, 'Unlock changes');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Changes are unlocked');
  await confirm(page, 'Release', 'Release the agent');
  await confirm(page, 'Delete my owner record', 'Delete for good');
  await expectText(page, 'Your owner record is deleted');
});

test('Escape closes a dialog and gives the focus back to its button', async () => {
  const { page } = await signedIn({ strong: true });
  await page.getByRole('button', { name: 'Release' }).press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await page.locator(':focus').innerText()).toBe('Release');
});

test('the audit trail shows unknown event types, turns its pages and gives an evidence pack', async () => {
  const { agent, page } = await signedIn({ strong: false });
  const events = Array.from({ length: 12 }, (_, index) => ({
    type: `harbor.step_${index}`,
    correlation: { taskId: 't1' },
  }));
  await agent.api.recordEvents({ events });
  await page.reload();
  await page.locator('summary', { hasText: 'harbor.step_11' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download the task’s evidence pack'),
  ]);
  const pack = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
  expect(pack.events).toHaveLength(12);
  await press(page, 'Next page');
  await expectText(page, 'tide-reader was claimed');
});

async function startRecovery(vrai) {
  const page = await visit(`${vrai.url}/owner`);
  await page.getByLabel('Handle of one of your agents').fill(' Tide-Reader ');
  await press(page, 'Start a recovery');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Come back after 3 Nov 2026, 10:15 UTC');
  return page;
}

test('an owner with nothing but X recovers after 24 hours', async () => {
  const vrai = await startVrai();
  await vrai.claimed('tide-reader', 'ada');
  const page = await startRecovery(vrai);
  vrai.clock.advance(DAY_S);
  await press(page, 'Look again');
  await press(page, 'Finish and sign in');
  await expectText(page, 'Changes are unlocked');
});

test('an owner is warned of a recovery and can cancel it', async () => {
  const { vrai, page } = await signedIn({ strong: true });
  const other = await startRecovery(vrai);
  await page.reload();
  await confirm(page, 'Cancel the recovery', 'Cancel every recovery');
  await expectText(page, 'The recovery is cancelled');
  await press(other, 'Look again');
  await expectText(other, 'Your recovery was stopped');
  await other.reload();
  await expectText(other, 'Your recovery was stopped');
  await expectText(other, 'Start a recovery');
});

test('under another host name, the page leads to the public address', async () => {
  const vrai = await startVrai();
  const { url } = await (await vrai.claimed()).api.createOwnerLink();
  const page = await visit(url.replace('localhost', '127.0.0.1'));
  expect(await page.getByRole('link', { name: 'Go there' }).getAttribute('href')).toBe(url);
});

test('a failed load says so and can be tried again', async () => {
  const { vrai, page } = await signedIn({ strong: false });
  await page.route('**/owner/me', (route) => route.abort());
  await go(page, `${vrai.url}/owner`);
  await expectText(page, 'Vrai did not answer');
  await page.unroute('**/owner/me');
  await press(page, 'Try again');
  await expectText(page, 'slots used');
});

test('a page whose script does not arrive says so, and its link outlasts the reload', async () => {
  const vrai = await startVrai();
  const { url } = await (await vrai.claimed()).api.createOwnerLink();
  const page = await newTab();
  await page.route('**/owner.island-*', (route) => route.abort());
  await go(page, url);
  await expectText(page, 'did not load');
  await page.unroute('**/owner.island-*');
  await page.reload();
  await press(page, 'Confirm and sign in');
  await expectText(page, 'slots used');
});

const keysOn = (page) => page.locator('.result pre').allInnerTexts();

async function replaceKey(page) {
  const before = await keysOn(page);
  await confirm(page, 'Replace key', 'Replace the key');
  await expect.poll(async () => (await keysOn(page)).some((key) => !before.includes(key))).toBe(true);
}

test('only the live key is on screen, and signing out takes it from every tab', async () => {
  const { vrai, agent, page } = await signedIn({ strong: true });
  await replaceKey(page);
  await replaceKey(page);
  const [apiKey, ...others] = await keysOn(page);
  expect(others).toEqual([]);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: agent.id });

  const second = await go(await page.context().newPage(), `${vrai.url}/owner`);
  await replaceKey(second);
  await returnTo(page);
  await expectText(page, 'has since been replaced or revoked');
  expect(await keysOn(page)).toEqual([]);
  await press(page, 'Sign out');
  await expectText(second, 'Sign in as an owner');
  expect(await keysOn(second)).toEqual([]);
});

test('a double click replaces a key once, and a lost answer says to replace it again', async () => {
  const { vrai, agent, page } = await signedIn({ strong: true });
  const calls = callsTo(page, '/replace-key');
  await pressTwice(page, 'Replace key');
  await pressTwice(page, 'Replace the key');
  await expectText(page, 'This is the new key');
  expect(calls).toHaveLength(1);

  await loseAnswer(page, '/replace-key');
  await confirm(page, 'Replace key', 'Replace the key');
  await expectText(page, 'The new key did not arrive');
  expect(await keysOn(page)).toEqual([]);
  await press(page, 'Replace the key');
  await expectText(page, 'This is the new key');
  const [apiKey] = await keysOn(page);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: agent.id });
});

test('a failure is shown even if its dialog was closed meanwhile, and goes with the next action', async () => {
  const { vrai, page } = await signedIn({ strong: true });
  const held = new Promise((resolve) => page.route('**/revoke-keys', resolve, { times: 1 }));
  await confirm(page, 'Revoke keys', 'Revoke the keys');
  const call = await held;
  await page.keyboard.press('Escape');
  vrai.clock.advance(HOUR_S);
  await call.continue();
  await expectText(page, '“Revoke the keys” failed');
  await press(page, 'Unlock changes');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Changes are unlocked');
  expect(await textOn(page)).not.toContain('failed');
});

test('a step-up names X when that is silent, and outlasts a reload and a lost answer', async () => {
  const { vrai, page } = await signedIn({ strong: false });
  await press(page, 'Unlock changes');
  const text = await textToPost(page);
  vrai.x.fail(403);
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Either X is down, or your account is protected');
  vrai.x.fail(null);
  await page.reload();
  await press(page, 'Unlock changes');
  await loseAnswer(page, '/step-up/verify');
  await submitPost(page, vrai, 'ada', { text });
  await expectText(page, 'Changes are unlocked');
});

test('release and deletion say that they sign out an owner who came by that agent’s link', async () => {
  const { vrai, page } = await signedIn({ strong: false });
  await vrai.claimed('second-one', 'ada');
  await press(page, 'Delete');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'This signs you out');
  await press(page, 'Close');
  await press(page, 'Release');
  await expectText(page, 'This signs you out');
  await press(page, 'Release the agent');
  await expectText(page, 'tide-reader is released. That has signed you out.');
  await expectText(page, 'Sign in as an owner');
});

test('a recovery outlasts a double click, a reload, a second tab and a lost answer at each step', async () => {
  const { vrai, page: owner } = await signedIn({ strong: true });
  const page = await visit(`${vrai.url}/owner`);
  await page.getByLabel('Handle of one of your agents').fill('tide-reader');
  await loseAnswer(page, '/owner/recovery');
  await press(page, 'Start a recovery');
  await expectText(page, 'Vrai did not answer');
  const starts = callsTo(page, '/owner/recovery');
  await pressTwice(page, 'Start a recovery');
  const text = await textToPost(page);
  expect(starts).toHaveLength(1);
  await page.reload();
  const second = await go(await page.context().newPage(), `${vrai.url}/owner`);
  expect(await textToPost(second)).toBe(text);

  await loseAnswer(page, '/recovery/verify');
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Your post is accepted');
  await pressTwice(page, 'Look again');
  await expectText(page, 'still waiting');
  await vrai.operator.approveRecovery((await vrai.operator.listRecoveries()).recoveries[0].recovery_id);
  vrai.clock.advance(3 * HOUR_S);
  await owner.reload();
  await expectText(owner, 'can take over at any moment');

  await returnTo(page);
  await expect.poll(() => textOn(page)).not.toContain('still waiting');
  await loseAnswer(page, '/recovery/complete');
  await press(page, 'Finish and sign in');
  await expectText(page, 'Vrai did not answer');
  await pressTwice(page, 'Finish and sign in');
  await expectText(page, 'Now replace the key');
  await returnTo(second);
  await expectText(second, 'Changes are unlocked');
  await press(page, 'Sign out');
  await expectText(page, 'Start a recovery');
  expect(await textOn(page)).not.toContain('was stopped');
});

test('a recovery says when its code has ended, and when no post could help', async () => {
  const vrai = await startVrai();
  await vrai.claimed('tide-reader', 'ada');
  await vrai.operator.approveClaim((await vrai.register('named-one')).claim.code, { owner_name: 'platform' });
  const page = await visit(`${vrai.url}/owner`);
  await page.getByLabel('Handle of one of your agents').fill('named-one');
  await press(page, 'Start a recovery');
  await expectText(page, 'not claimed from an X account');
  await page.getByLabel('Handle of one of your agents').fill('tide-reader');
  await press(page, 'Start a recovery');
  await textToPost(page);
  vrai.clock.advance(HOUR_S);
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'The code of your recovery ended');
});
