import { DAY_S, MINUTE_S } from '@vrai/sdk';
import { parseSiweMessage } from 'viem/siwe';
import { describe, expect, test } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { addWallet, fromNow, identityOf, owned, signedBy, signInWithWallet } from '../owners/support.ts';
import { sharedVraiWithChain } from './support.ts';

const vrai = sharedVraiWithChain();

async function proven(wallet = newWallet()) {
  const { agent, owner } = await owned(vrai);
  return { agent, owner, wallet: await addWallet(owner, wallet) };
}

test.each([
  ['an ordinary account', async () => newWallet()],
  ['a contract wallet', () => vrai.chain.contractWallet()],
  ['a contract wallet not yet deployed', () => vrai.chain.contractWallet({ deployed: false })],
])('%s earns 30 points, and signs in strongly over all the agents for 7 days', async (_, create) => {
  const { agent, wallet } = await proven(await create());
  expect(await identityOf(vrai, agent)).toEqual({ proofs: ['wallet'], points: 130 });
  expect((await (await signInWithWallet(vrai, wallet)).getOwner()).session).toEqual({
    scope: 'all_agents',
    expires_at: fromNow(vrai, 7 * DAY_S),
    strong_until: fromNow(vrai, 30 * MINUTE_S),
  });
});

test('the address is in no answer and no log', async () => {
  const { agent, owner, wallet } = await proven();
  const { token } = await vrai.anyone.getAttestation(agent.id);
  const answers = await Promise.all([
    vrai.anyone.getAgent(agent.id),
    vrai.anyone.getScore(agent.id),
    vrai.anyone.getErc8004File(agent.id),
    agent.api.getMe(),
    owner.getOwner(),
    owner.listOwnerEvents(),
    vrai.operator.inspectAgent(agent.id),
  ]);
  const everything = JSON.stringify([answers, vrai.logs]) + Buffer.from(token.split('.')[1], 'base64url');
  expect(everything.toLowerCase()).not.toContain(wallet.address.slice(2).toLowerCase());
});

test.each(['http://vrai:8787', 'http://vrai_server', 'http://[::1]:8787', 'https://vrai.example.com'])(
  'a server at %s asks for an EIP-4361 message, and checks an ordinary signature with no chain',
  async (origin) => {
    const server = await startVrai({ env: { VRAI_PUBLIC_URL: origin, VRAI_TRUSTED_PROXIES: 'loopback' } });
    const browser = server.client({
      fetch(request) {
        request.headers.set('origin', origin);
        return fetch(request);
      },
    });
    const wallet = newWallet();
    const { nonce, message } = await browser.startWallet({ address: wallet.address.toLowerCase(), purpose: 'sign_in' });
    expect(message.split(' ')[0]).toBe(origin.replace('https://', ''));
    expect(parseSiweMessage(message)).toMatchObject({ uri: origin, chainId: 4663, nonce, version: '1' });
    expect(await codeOf(browser.signInWithWallet({ nonce, signature: await wallet.sign(message) }))).toBe(
      'unknown_identity',
    );
  },
);

describe('a challenge', () => {
  test('is answered only by its own wallet and text, and only once', async () => {
    const { wallet } = await proven();
    const browser = vrai.client();
    const { nonce, message } = await browser.startWallet({ address: wallet.address, purpose: 'sign_in' });
    for (const signature of [await newWallet().sign(message), await wallet.sign(`${message} `), '0x00']) {
      expect(await codeOf(browser.signInWithWallet({ nonce, signature }))).toBe('signature_invalid');
    }
    const answer = { nonce, signature: await wallet.sign(message) };
    const outcomes = await Promise.allSettled([browser.signInWithWallet(answer), browser.signInWithWallet(answer)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('lasts 10 minutes', async () => {
    const { wallet } = await proven();
    const browser = vrai.client();
    const [first, second] = [await signedBy(wallet, browser, 'sign_in'), await signedBy(wallet, browser, 'sign_in')];
    vrai.clock.advance(10 * MINUTE_S - 1);
    await browser.signInWithWallet(first);
    vrai.clock.advance(1);
    expect(await codeOf(browser.signInWithWallet(second))).toBe('link_expired');
  });

  test('serves only its purpose and its session', async () => {
    const [{ owner, wallet }, other] = [await proven(), await owned(vrai)];
    const forProof = await signedBy(wallet, owner, 'proof');
    expect(await codeOf(other.owner.signInWithWallet(forProof))).toBe('link_expired');
    expect(await codeOf(other.owner.proveWallet(forProof))).toBe('link_expired');
    expect(await codeOf(owner.proveWallet(await signedBy(wallet, owner, 'sign_in')))).toBe('link_expired');
  });
});

test('a wallet belongs to one owner, however its address is spelled', async () => {
  const [{ wallet }, { owner }] = [await proven(), await owned(vrai)];
  expect(await codeOf(addWallet(owner, { ...wallet, address: wallet.address.toLowerCase() }))).toBe('identity_taken');
});

test('a wallet that is replaced loses its sessions and signs nobody in', async () => {
  const { agent, owner, wallet } = await proven();
  const browser = await signInWithWallet(vrai, wallet);
  await addWallet(owner);
  expect(await codeOf(browser.getOwner())).toBe('session_required');
  expect(await codeOf(signInWithWallet(vrai, wallet))).toBe('unknown_identity');
  expect(await identityOf(vrai, agent)).toEqual({ proofs: ['wallet'], points: 130 });
});

test("in a chain outage a contract wallet's signature can be sent again, and an ordinary one still works", async () => {
  const [contract, ordinary] = [await proven(await vrai.chain.contractWallet()), await proven()];
  const browser = vrai.client();
  const answer = await signedBy(contract.wallet, browser, 'sign_in');
  vrai.chain.fail(503);
  expect(await refusal(browser.signInWithWallet(answer))).toMatchObject({ code: 'unavailable', retryAfterS: 30 });
  await signInWithWallet(vrai, ordinary.wallet);
  vrai.chain.fail(null);
  expect(await browser.signInWithWallet(answer)).toMatchObject({ scope: 'all_agents' });
});
