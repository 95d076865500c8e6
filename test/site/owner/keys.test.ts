import { expect, test } from 'vitest';
import { codeOf } from '../../support/index.ts';
import { confirm, expectAccessible, expectText, go, press, secretsOn, submitPost, textOn } from '../browser.ts';
import { returnTo } from '../mishaps.ts';
import { signedIn } from './signed-in.ts';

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

async function replaceKey(page) {
  const before = await secretsOn(page);
  await confirm(page, 'Replace key', 'Replace the key');
  await expect.poll(async () => (await secretsOn(page)).some((key) => !before.includes(key))).toBe(true);
}

test('only the live key is on screen, and signing out takes it from every tab', async () => {
  const { vrai, agent, page } = await signedIn({ strong: true });
  await replaceKey(page);
  await replaceKey(page);
  const [apiKey, ...others] = await secretsOn(page);
  expect(others).toEqual([]);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: agent.id });

  const second = await go(await page.context().newPage(), `${vrai.url}/owner`);
  await replaceKey(second);
  await returnTo(page);
  await expectText(page, 'has since been replaced or revoked');
  expect(await secretsOn(page)).toEqual([]);
  await press(page, 'Sign out');
  await expectText(second, 'Sign in as an owner');
  expect(await secretsOn(second)).toEqual([]);
});

test('a reload asks first while a new key is not saved, and then says that it is gone', async () => {
  const { page } = await signedIn({ strong: true });
  const questions = [];
  page.on('dialog', (question) => questions.push(question.type()) && question.accept());
  await replaceKey(page);
  await page.reload();
  await expectText(page, 'If you did not save it, make a new one');
  expect(await secretsOn(page)).toEqual([]);

  await replaceKey(page);
  await press(page, 'I have saved it');
  await page.reload();
  await expectText(page, 'slots used');
  expect(await textOn(page)).not.toContain('If you did not save it');
  expect(questions).toEqual(['beforeunload']);
});
