import axe from 'axe-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.ts';

let browser;
const faults: string[] = [];

beforeAll(async () => {
  browser = await launchChromium();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(faults.splice(0), 'script errors, policy violations and requests to other hosts').toEqual([]);
});

afterAll(() => browser.close());

/** A new visitor's tab. Any script error, policy violation or request beyond loopback fails the test. */
export async function newTab(options = {}) {
  const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  context.on('weberror', (failure) => faults.push(failure.error().stack));
  context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  await context.route(
    ({ hostname }) => !['localhost', '127.0.0.1'].includes(hostname),
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  return context.newPage();
}

export async function go(page, url) {
  await page.goto(url);
  await page.locator('[inert]').first().waitFor({ state: 'detached' });
  return page;
}

export const visit = async (url, options = {}) => go(await newTab(options), url);

export const follow = (scope, name) => scope.getByRole('link', { name, exact: true }).first().click();

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const textOn = (page) => page.locator('main').innerText();

/** The keys, tokens and links that are shown once. */
export const secretsOn = (page) => page.locator('.result pre').allInnerTexts();

/** Waits until the words are on screen. */
export function expectText(page, words) {
  return expect.poll(() => page.locator('body').innerText()).toContain(words);
}

/** Runs every default rule of axe on the page as it stands, in both themes. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"], preload: false })');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} (${colorScheme}): ${html}`))).toEqual(
      [],
    );
  }
}

export const textToPost = (page) => page.locator('.numbered pre').first().innerText();

/** Posts the text that the page shows on the stand-in for X, and submits the post. */
export async function submitPost(page, vrai, author, post = {}) {
  const { url } = vrai.x.post({ author, text: await textToPost(page), ...post });
  await page.getByLabel('Link to the post').fill(url);
  await page.getByLabel('Your X handle').fill(`@${author}`);
  await press(page, 'Check the post');
}

export async function signIn(page, { url }) {
  await go(page, url);
  await press(page, 'Confirm and sign in');
  await expectText(page, 'slots used');
  return page;
}

export async function giveToken(page, vrai) {
  await page.getByLabel('Operator token').fill(vrai.environment.VRAI_OPERATOR_TOKEN);
  await press(page, 'Open the console');
  return page;
}

export const openConsole = async (vrai, options = {}) => giveToken(await visit(`${vrai.url}/operator`, options), vrai);

/** Opens a dialog and presses its button. */
export async function confirm(scope, opener, button) {
  await press(scope, opener);
  await press(scope.getByRole('dialog'), button);
}
