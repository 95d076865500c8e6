// What Vrai relies on X, GitHub, DNS and the chain to do. `npm run test:live` asks the live services that the
// environment's settings name. Every other run asks the stand-ins, which keeps the two alike.

import { useProxies } from '@vrai/sdk/node';
import { maxUint256 } from 'viem';
import { beforeAll, expect, test } from 'vitest';
import { checkGitHub } from '../../server/src/cli/doctor/services.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { connectOutside } from '../../server/src/outbound/connect.ts';
import { newWallet } from '../stand-ins/chain.ts';
import { startServices } from '../stand-ins/services.ts';

const IS_LIVE = process.env.TEST_LIVE === '1';
const lacks = (setting) => IS_LIVE && !process.env[setting];

let settings;
let outside;
beforeAll(async () => {
  const standIns = IS_LIVE ? undefined : await startServices();
  if (IS_LIVE) await useProxies();
  settings = readSettings(standIns?.env ?? { ...process.env, VRAI_CLAIM_METHOD: 'x' });
  outside = connectOutside(settings);
  return standIns?.close;
});

test("X gives a post's author and words, and says when there is no such post", async () => {
  expect(await outside.x.readPost('20')).toEqual({
    outcome: 'found',
    author: 'jack',
    text: 'just setting up my twttr',
    cutShort: false,
  });
  expect(await outside.x.readPost('1')).toEqual({ outcome: 'not_found' });
});

test('DNS gives TXT records, and none for a name that does not exist', async () => {
  expect((await outside.dns.txtRecords('example.com')).records).toContainEqual(expect.stringMatching(/^v=spf1/));
  expect(await outside.dns.txtRecords('_vrai-challenge.invalid')).toEqual({ outcome: 'answered', records: [] });
});

test.skipIf(lacks('VRAI_GITHUB_CLIENT_ID'))(
  'GitHub accepts the app, and refuses a code that it never gave',
  async () => {
    expect(await checkGitHub(settings)).toMatchObject({ state: 'ok' });
    const grant = {
      code: 'none',
      redirectUri: 'http://localhost/api/v1/owner/github/callback',
      verifier: 'v'.repeat(43),
    };
    expect(await outside.github.identify(grant)).toMatchObject({ outcome: 'refused' });
  },
);

test.skipIf(lacks('VRAI_CHAIN_RPC_URL'))('the chain denies a token and a signature in so many words', async () => {
  expect(await outside.chain.readAgentToken(String(maxUint256))).toEqual({ outcome: 'not_found' });
  const signed = { address: newWallet().address, message: 'hello', signature: await newWallet().sign('hello') };
  expect(await outside.chain.verifySignature(signed)).toBe('invalid');
});
