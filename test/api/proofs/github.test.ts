import { DAY_S, MINUTE_S } from '@vrai/sdk';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { codeOf } from '../../support/index.ts';
import {
  fromNow,
  identityOf,
  newGitHubUser,
  owned,
  returnFromGitHub,
  sharedVrai,
  steppedUp,
  throughGitHub,
  visitGitHub,
} from '../owners/support.ts';

const vrai = sharedVrai();
afterEach(() => vrai.github.fail(null));

async function proven() {
  const { agent, owner } = await owned(vrai);
  const user = newGitHubUser();
  expect(await throughGitHub(vrai, owner, 'proof', user)).toBe('proven');
  return { agent, owner, user };
}

const signIn = (user, browser = vrai.client()) => throughGitHub(vrai, browser, 'sign_in', user);

test("a proof shows its login and earns 40 points on all the owner's agents, later ones too", async () => {
  const { agent, user } = await proven();
  const later = await vrai.claimed(undefined, agent.author);
  expect((await vrai.anyone.getAgent(agent.id)).proofs).toEqual([
    { type: 'github', verified_at: fromNow(vrai), value: user.login },
  ]);
  expect((await agent.api.getMe()).proofs).toEqual([{ type: 'github', verified_at: fromNow(vrai) }]);
  for (const each of [agent, later]) expect(await identityOf(vrai, each)).toEqual({ proofs: ['github'], points: 140 });
});

test('a sign-in covers all the agents for 7 days, and is strong for 30 minutes', async () => {
  const { agent, user } = await proven();
  await vrai.claimed(undefined, agent.author);
  const browser = vrai.client();
  expect(await signIn(user, browser)).toBe('signed_in');
  expect((await browser.getOwner()).session).toEqual({
    scope: 'all_agents',
    expires_at: fromNow(vrai, 7 * DAY_S),
    strong_until: fromNow(vrai, 30 * MINUTE_S),
  });
  vrai.clock.advance(7 * DAY_S - 1);
  expect((await browser.getOwner()).agents).toHaveLength(2);
  vrai.clock.advance(1);
  expect(await codeOf(browser.getOwner())).toBe('session_required');
});

test('the account is its number: a new login is followed, and the old login opens nothing', async () => {
  const { agent, user } = await proven();
  expect(await signIn({ ...newGitHubUser(), login: user.login })).toBe('unknown_identity');
  expect(await signIn({ ...user, login: 'renamed' })).toBe('signed_in');
  expect((await vrai.anyone.getAgent(agent.id)).proofs).toMatchObject([{ value: 'renamed' }]);
});

test('an account belongs to one owner', async () => {
  const [{ user }, other] = [await proven(), await proven()];
  expect(await throughGitHub(vrai, other.owner, 'proof', user)).toBe('identity_taken');
  expect((await other.owner.getOwner()).proofs).toMatchObject([{ value: other.user.login }]);
});

test.each([
  ['removed', (owner) => owner.removeProof('github'), 100],
  ['replaced', (owner) => throughGitHub(vrai, owner, 'proof', newGitHubUser()), 140],
])('an account that is %s loses its sessions and signs nobody in', async (_, change, points) => {
  const { agent, owner, user } = await proven();
  const browser = vrai.client();
  await signIn(user, browser);
  await change(owner);
  expect(await codeOf(browser.getOwner())).toBe('session_required');
  expect(await signIn(user)).toBe('unknown_identity');
  expect(await identityOf(vrai, agent)).toMatchObject({ points });
});

test.each([
  ['another state', { state: 'forged' }, 'forbidden'],
  ['no state', { state: undefined }, 'forbidden'],
  ['another issuer', { iss: 'https://other.example/login/oauth' }, 'forbidden'],
  ['a made-up code', { code: 'made-up' }, 'denied'],
  ['no issuer, and a name that GitHub may add', { iss: undefined, added_later: '1' }, 'signed_in'],
])('a callback with %s', async (_, changes, result) => {
  const { user } = await proven();
  const browser = vrai.client();
  const query = await visitGitHub(vrai, browser, 'sign_in', user);
  expect(await returnFromGitHub(browser, { ...query, ...changes })).toBe(result);
});

test('a callback works once, and only in the browser that asked', async () => {
  const { user } = await proven();
  const [browser, thief] = [vrai.client(), vrai.client()];
  const query = await visitGitHub(vrai, browser, 'sign_in', user);
  expect(await returnFromGitHub(thief, query)).toBe('link_expired');
  expect(await returnFromGitHub(browser, query)).toBe('signed_in');
  expect(await returnFromGitHub(browser, query)).toBe('link_expired');
});

test("a stolen code is no use with the thief's own state", async () => {
  const { user } = await proven();
  const thief = vrai.client();
  const { code } = await visitGitHub(vrai, vrai.client(), 'sign_in', user);
  expect(await returnFromGitHub(thief, { ...(await visitGitHub(vrai, thief, 'sign_in', null)), code })).toBe('denied');
});

test.each([
  [10 * MINUTE_S - 1, 'signed_in'],
  [10 * MINUTE_S, 'link_expired'],
])('coming back after %i s gives %s', async (seconds, result) => {
  const { user } = await proven();
  const browser = vrai.client();
  const query = await visitGitHub(vrai, browser, 'sign_in', user);
  vrai.clock.advance(seconds);
  expect(await returnFromGitHub(browser, query)).toBe(result);
});

test('pressing Cancel at GitHub is told to the owner page', async () => {
  expect(await signIn(null)).toBe('denied');
});

test('a proof is not added by a session that ended while its browser was at GitHub', async () => {
  const { agent, owner } = await owned(vrai);
  const thief = await steppedUp(vrai, agent);
  const query = await visitGitHub(vrai, thief, 'proof', newGitHubUser());
  await owner.replaceKey(agent.id);
  expect(await returnFromGitHub(thief, query)).toBe('session_required');
  expect((await owner.getOwner()).proofs).toEqual([]);
});

test.each([
  [502, 'token'],
  ['garbage', 'token'],
  ['drop', 'user'],
])('an outage (%s at the %s endpoint) asks for another try and keeps the proof', async (outage, endpoint) => {
  const { user } = await proven();
  vrai.github.fail(outage, endpoint);
  expect(await signIn(user)).toBe('unavailable');
  vrai.github.fail(null);
  expect(await signIn(user)).toBe('signed_in');
});

test('a wrong client secret is not blamed on the visitor, and the log names the setting but not its value', async () => {
  const secret = vrai.environment.VRAI_GITHUB_CLIENT_SECRET;
  await vrai.restart({ VRAI_GITHUB_CLIENT_SECRET: 'mistyped-secret' });
  onTestFinished(() => vrai.restart({ VRAI_GITHUB_CLIENT_SECRET: secret }));
  expect(await signIn(newGitHubUser())).toBe('method_unavailable');
  expect(vrai.logs.join()).toContain('VRAI_GITHUB_CLIENT_SECRET');
  expect(vrai.logs.join()).not.toContain('mistyped-secret');
});
