import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { confirm, expectText, press, submitPost, textOn } from '../browser.ts';
import { signedIn } from './signed-in.ts';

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

test('Escape closes a dialog and gives the focus back to its button', async () => {
  const { page } = await signedIn({ strong: true });
  await page.getByRole('button', { name: 'Release' }).press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await page.locator(':focus').innerText()).toBe('Release');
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
