import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';
import { expectAccessible, expectText, go, newTab, press, signIn, submitPost, textToPost, visit } from '../browser.ts';
import { signedIn } from './signed-in.ts';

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

test('a step-up names X when that is silent, and keeps its code through a reload', async () => {
  const { vrai, page } = await signedIn({ strong: false });
  await press(page, 'Unlock changes');
  const text = await textToPost(page);
  vrai.x.fail(403);
  await submitPost(page, vrai, 'ada');
  await expectText(page, 'Either X is down, or your account is protected');
  vrai.x.fail(null);
  await page.reload();
  await press(page, 'Unlock changes');
  await submitPost(page, vrai, 'ada', { text });
  await expectText(page, 'Changes are unlocked');
});
