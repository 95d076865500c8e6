import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { startVrai } from '../support/index.ts';
import {
  confirm,
  expectAccessible,
  expectText,
  follow,
  go,
  newTab,
  openConsole,
  press,
  signIn,
  visit,
} from './browser.ts';
import { handlesOn, openTeamPage, signInAs, startCompanyVrai, takeSecret } from './company.ts';

/** The next sign-in is too old for changes. */
const weaken = ({ company, vrai }) => company.forge({ auth_time: vrai.clock.now() - HOUR_S });

/** The provider may remember who it is, and then shows no page. */
async function stepUp({ company }, page) {
  await page.context().clearCookies({ domain: new URL(company.url).hostname });
  const [request] = await Promise.all([page.waitForRequest(/staff\/sign-in/), signInAs(page, 'ada', 'Sign in again')]);
  expect(new URL(request.url()).searchParams.get('strong')).toBe('true');
}

test('a member signs in, keeps their choice of team through a reload, and signs out', async () => {
  const { vrai, payments, support } = await startCompanyVrai();
  await payments.enroll('invoicer');
  await support.enroll('answerer');
  const page = await openTeamPage(vrai, 'bo');
  await expectText(page, 'bo@example.com');
  await expect.poll(() => handlesOn(page)).toEqual(['invoicer']);
  await page.getByRole('combobox', { name: 'Team' }).selectOption('support');
  await expect.poll(() => handlesOn(page)).toEqual(['answerer']);
  await page.reload();
  await expect.poll(() => handlesOn(page)).toEqual(['answerer']);

  await press(page, 'Proofs');
  expect(await page.locator('main').innerText()).not.toMatch(/GitHub|Wallet|recovery|owner record/);
  await confirm(page, 'Add domain', 'Get the DNS record');
  await page.getByRole('dialog').getByLabel('Domain').fill('example.com');
  await press(page, 'Get the DNS record');
  await expectText(page, 'Add a TXT record');
  await press(page, 'Close');
  await press(page, 'Sign out');
  await expectText(page, 'Sign in as an owner');
  await expectAccessible(page);
  await go(page, `${vrai.url}/owner?team=%E2%98%83`);
  await expectText(page, 'Sign in as an owner');
});

test('a refusal says what happened, in fixed words', async () => {
  const { vrai } = await startCompanyVrai();
  const page = await visit(`${vrai.url}/owner`);
  await follow(page, 'Sign in with your company');
  await press(page, 'Cancel');
  await expectText(page, 'was cancelled');
  await signInAs(page, 'stranger');
  await expectText(page, 'You are in no team here');
  await go(page, `${vrai.url}/owner?sign_in=call-this-number`);
  await expectText(page, 'The sign-in failed.');
  expect(await page.locator('body').innerText()).not.toContain('call-this-number');
});

test('a change after an old sign-in goes by the provider, and comes back to the same place', async () => {
  const world = await startCompanyVrai();
  weaken(world);
  const page = await openTeamPage(world.vrai, 'ada');
  await press(page, 'Tokens');
  await press(page, 'Make a token');
  await stepUp(world, page);
  await expectText(page, 'Changes are unlocked');
  await expectText(page, 'No tokens yet');
});

test('a claim link outlasts signing in and stepping up, and the provider never sees its secret', async () => {
  const world = await startCompanyVrai();
  const agent = await world.vrai.register('newcomer');
  const page = await visit(agent.claim.url);
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url(), request.headers().referer));
  weaken(world);
  await signInAs(page, 'ada');
  await expectText(page, 'Claim newcomer');
  await stepUp(world, page);
  await expectText(page, 'Take it for the team');
  await expectAccessible(page);
  await press(page, 'Take it for the team');
  await expectText(page, 'newcomer belongs to payments');
  expect(addresses.join(' ')).not.toContain(agent.secret);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await follow(page, 'See it in the fleet');
  await expect.poll(() => handlesOn(page)).toEqual(['newcomer']);
});

test('a private registry shows an outsider nothing, and a member the page that they asked for', async () => {
  const { vrai, payments } = await startCompanyVrai();
  await payments.enroll('invoicer');
  const waiting = await vrai.register('newcomer');
  await vrai.restart({ VRAI_ACCESS: 'private' });

  const page = await newTab();
  for (const [url, words] of [
    [waiting.claim.url, 'Sign in to claim an agent'],
    [`${vrai.url}/owner`, 'This registry is private'],
    [`${vrai.url}/agents?q=in+*`, 'This registry is private'],
  ]) {
    await expectText(await go(page, url), words);
    expect(await page.content()).not.toMatch(/invoicer|newcomer|payments/);
    await expectAccessible(page);
  }
  await signInAs(page, 'ada');
  await expect.poll(() => page.getByRole('searchbox', { name: 'Handle' }).inputValue()).toBe('in *');
  for (const path of ['/', '/agents', '/a/invoicer', '/docs', '/docs/owners', '/claim']) {
    const text = await (await go(page, vrai.url + path)).locator('main').innerText();
    expect(text, path).not.toMatch(/vrai register|Register an|Badge|post on X/i);
  }
  await go(page, `${vrai.url}/a/invoicer`);
  await expectText(page, 'Team payments');
  await go(page, waiting.claim.url);
  await press(page, 'Take it for the team');
  await expectText(page, 'newcomer belongs to payments');
});

test('an operator in no team is led to the console, and uses it with no token', async () => {
  const world = await startCompanyVrai();
  weaken(world);
  const page = await signInAs(await visit(`${world.vrai.url}/owner`), 'olu');
  await expectText(page, 'Nothing waits for review');
  await press(page, 'Service');
  await press(page, 'Turn on');
  await page.context().clearCookies({ domain: '127.0.0.1' });
  await signInAs(page, 'olu', 'Sign in again');
  await press(page, 'Turn on');
  await expectText(page, 'Turn off');
  await press(page, 'Sign out');
  await expectText(page, 'Operator token');

  const member = await signInAs(await visit(`${world.vrai.url}/operator`), 'ada');
  await expectText(member, 'not in the operators’ group');
});

test('with no provider, the operator’s link signs in to a team', async () => {
  const vrai = await startVrai({ env: { VRAI_ACCESS: 'private' } });
  const operator = await openConsole(vrai);
  await press(operator, 'Teams');
  await press(operator, 'Create a team');
  await operator.getByLabel('Name, shown').fill('payments');
  await press(operator, 'Create the team');
  await confirm(operator, 'Sign-in link', 'Make the link');
  const page = await signIn(await newTab(), { url: await takeSecret(operator) });
  await expectText(page, 'Team payments');
  await expectText(page, 'No agents yet');
});

test('after a refusal, a person picks another account and ends where they were going', async () => {
  const { vrai } = await startCompanyVrai();
  const page = await signInAs(await visit((await vrai.register('newcomer')).claim.url), 'stranger');
  await expectText(page, 'You are in no team here');
  await expectText(page, 'Sign in as an owner');
  await expectAccessible(page);
  await signInAs(page, 'ada');
  await expectText(page, 'Take it for the team');
});
