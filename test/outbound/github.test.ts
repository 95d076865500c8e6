import { beforeEach, describe, expect, test } from 'vitest';
import { createGitHubClient } from '../../server/src/outbound/github.ts';
import { type GitHubStandIn, startGitHub } from '../stand-ins/github.ts';
import { OUTAGES, SHORT_TIMEOUT_MS, STALLS } from './support.ts';

// The verifier is the example of RFC 7636, appendix B.
const FLOW = {
  redirectUri: 'http://127.0.0.1/callback',
  state: 'a&b=c',
  verifier: 'dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk',
};

let github: GitHubStandIn;
beforeEach(async () => {
  github = await startGitHub();
  return github.close;
});

const client = (options = {}) => createGitHubClient({ ...github, ...options });
const callback = async () => (await github.authorize(client().authorizeUrl(FLOW))).searchParams;
const grant = async () => ({ ...FLOW, code: (await callback()).get('code') ?? '' });

test('the browser is sent with a state and an S256 challenge, and no secret or scope', () => {
  expect(Object.fromEntries(new URL(client().authorizeUrl(FLOW)).searchParams)).toEqual({
    client_id: github.clientId,
    redirect_uri: FLOW.redirectUri,
    state: FLOW.state,
    code_challenge: 'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM',
    code_challenge_method: 'S256',
  });
});

test("the issuer is the callback's, with or without a final slash in the setting", async () => {
  const issuer = (await callback()).get('iss');
  expect(client().issuer).toBe(issuer);
  expect(client({ webUrl: `${github.webUrl}/` }).issuer).toBe(issuer);
});

test('a code identifies the person who signed in, once', async () => {
  github.signInAs({ id: 9_000_000_001, login: 'Bo_corp' });
  const approved = await grant();
  expect(await client().identify(approved)).toEqual({ outcome: 'identified', id: '9000000001', login: 'Bo_corp' });
  expect(await client().identify(approved)).toEqual({ outcome: 'refused' });
});

test.each([{ code: 'invented' }, { verifier: 'another' }])('a grant with %j is refused', async (change) => {
  expect(await client().identify({ ...(await grant()), ...change })).toEqual({ outcome: 'refused' });
});

test('a wrong client secret or callback address names the setting to check', async () => {
  const misconfigured = (setting) => ({ outcome: 'misconfigured', remedy: expect.stringContaining(setting) });
  expect(await client({ clientSecret: 'wrong' }).identify(await grant())).toEqual(
    misconfigured('VRAI_GITHUB_CLIENT_SECRET'),
  );
  expect(await client().identify({ ...(await grant()), redirectUri: 'http://127.0.0.1/other' })).toEqual(
    misconfigured('VRAI_PUBLIC_URL'),
  );
});

test('a token that GitHub no longer honours is refused', async () => {
  github.fail(401, 'user');
  expect(await client().identify(await grant())).toEqual({ outcome: 'refused' });
});

test.each([
  { id: 2 ** 53, login: 'ada' },
  { id: 1, login: '<b>ada</b>' },
])('a user of %j identifies nobody', async (user) => {
  github.signInAs(user);
  expect(await client().identify(await grant())).toEqual({ outcome: 'silent' });
});

describe.each(['token', 'user'] as const)('the %s endpoint', (endpoint) => {
  test.each([...OUTAGES, ...STALLS])('is silent during an outage (%s)', async (outage) => {
    github.fail(outage, endpoint);
    const options = STALLS.includes(outage) ? { timeoutMs: SHORT_TIMEOUT_MS } : {};
    expect(await client(options).identify(await grant())).toEqual({ outcome: 'silent' });
  });
});
