import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../../support/index.ts';
import { confirm, expectText, go, press, submitPost, textOn, textToPost, visit } from '../browser.ts';
import { loseAnswer, pressTwice, returnTo } from '../mishaps.ts';
import { signedIn } from './signed-in.ts';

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

test('the wait of a recovery outlasts mishaps, and every tab follows it to its end', async () => {
  const { vrai, page: owner } = await signedIn({ strong: true });
  const page = await startRecovery(vrai);
  const second = await go(await page.context().newPage(), `${vrai.url}/owner`);
  await loseAnswer(page, '/owner/recovery', 'GET');
  await press(page, 'Look again');
  await expectText(page, 'still waiting');
  await page.reload();
  await pressTwice(page, 'Look again');
  await expectText(page, 'still waiting');
  expect(await page.locator('main h2').first().innerText()).toBe('Lost the agent’s key?');
  await vrai.operator.approveRecovery((await vrai.operator.listRecoveries()).recoveries[0].recovery_id);
  vrai.clock.advance(3 * HOUR_S);
  await owner.reload();
  await expectText(owner, 'can take over at any moment');

  await returnTo(page);
  await expect.poll(() => textOn(page)).not.toContain('still waiting');
  await press(page, 'Finish and sign in');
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
