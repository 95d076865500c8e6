import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import { decodeProtectedHeader } from 'jose';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';
import { AUDIENCE, problemOf, verifierOf } from './support.ts';

const kidOf = (token) => decodeProtectedHeader(token).kid;
const publishedKids = async (vrai) => (await vrai.anyone.getKeySet()).keys.map(({ kid }) => kid);

async function setUp() {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  return { vrai, agent, attest: async () => (await vrai.anyone.getAttestation(agent.id)).token };
}

test('tokens in flight verify to their last second, however often the key is replaced', async () => {
  const { vrai, agent, attest } = await setUp();
  const attestation = await attest();
  const { token } = await agent.api.createIdentityToken({ audience: AUDIENCE });
  for (let count = 0; count < 3; count++) await vrai.operator.rotateSigningKey();
  expect(kidOf(await attest())).not.toBe(kidOf(attestation));

  vrai.clock.advance(5 * MINUTE_S - 1);
  expect(await problemOf(verifierOf(vrai).verifyIdentityToken(token, { audience: AUDIENCE }))).toBe('accepted');
  vrai.clock.advance(55 * MINUTE_S);
  expect(await problemOf(verifierOf(vrai).verifyAttestation(attestation))).toBe('accepted');
});

test('a replaced key leaves the set once its tokens have expired', async () => {
  const { vrai, attest } = await setUp();
  const old = kidOf(await attest());
  expect(await vrai.operator.rotateSigningKey()).toEqual(await vrai.anyone.getKeySet());
  vrai.clock.advance(HOUR_S + 5 * MINUTE_S - 1);
  expect(await publishedKids(vrai)).toContain(old);
  vrai.clock.advance(MINUTE_S);
  expect(await publishedKids(vrai)).not.toContain(old);
});

test('a saved key set outlasts one replacement, but not two', async () => {
  const { vrai, attest } = await setUp();
  const verifier = verifierOf(vrai, { keys: await vrai.anyone.getKeySet() });
  await vrai.operator.rotateSigningKey();
  expect(await problemOf(verifier.verifyAttestation(await attest()))).toBe('accepted');
  await vrai.operator.rotateSigningKey();
  expect(await problemOf(verifier.verifyAttestation(await attest()))).toBe('unknown_key');
});

test('keys and their replacements survive a restart', async () => {
  const { vrai, attest } = await setUp();
  const keys = await vrai.operator.rotateSigningKey();
  const kid = kidOf(await attest());
  await vrai.restart();
  expect(await vrai.anyone.getKeySet()).toEqual(keys);
  expect(kidOf(await attest())).toBe(kid);
});

test('two replacements at once both count', async () => {
  const { vrai } = await setUp();
  await Promise.all([vrai.operator.rotateSigningKey(), vrai.operator.rotateSigningKey()]);
  expect(new Set(await publishedKids(vrai)).size).toBe(4);
});

test('only the operator replaces the key', async () => {
  const { vrai, agent } = await setUp();
  expect(await codeOf(vrai.client({ operatorToken: agent.key }).rotateSigningKey())).toBe('invalid_key');
  expect(await publishedKids(vrai)).toHaveLength(2);
});
