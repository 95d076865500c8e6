import { createPublicKey, verify } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contract, misfit } from '../../support/conformance.ts';
import { codeOf, refusal, START } from '../../support/index.ts';
import { AUDIENCE, liveAgent, openVraiWithDns } from './support.ts';

const NOW = Date.parse(START) / 1000;
const { AttestationClaims, IdentityClaims } = contract.components.schemas;

let vrai;
beforeAll(async () => {
  vrai = await openVraiWithDns();
});
afterAll(() => vrai.close());

const attested = async (agent) => decodeJwt((await vrai.anyone.getAttestation(agent.id)).token);

describe('an attestation', () => {
  test('covers the claim, proofs, score, liveness and card for an hour, and nothing that anyone wrote', async () => {
    const agent = await liveAgent(vrai, 'tide-reader');
    await vrai.proveDomain(agent, 'example.com');
    const { token, expires_at } = await vrai.anyone.getAttestation('tide-reader');

    expect(decodeProtectedHeader(token)).toEqual({
      alg: 'EdDSA',
      typ: 'vrai-attestation+jwt',
      kid: expect.any(String),
    });
    expect(decodeJwt(token)).toEqual({
      iss: vrai.url,
      sub: agent.id,
      iat: NOW,
      exp: NOW + 3600,
      handle: 'tide-reader',
      claimed_at: START,
      proofs: ['domain'],
      score: { value: 250, state: 'provisional' },
      last_check_in_at: START,
      next_deadline_at: '2026-11-02T11:25:00Z',
      card_digest: agent.digest,
    });
    expect(misfit(AttestationClaims, decodeJwt(token))).toBeNull();
    expect(expires_at).toBe('2026-11-02T11:15:00Z');
  });

  test('verifies with the published key and no JWT library', async () => {
    const { token } = await vrai.anyone.getAttestation((await vrai.claimed()).id);
    const [header, payload, signature] = token.split('.');
    const key = (await vrai.anyone.getKeySet()).keys.find(({ kid }) => kid === decodeProtectedHeader(token).kid);
    const publicKey = createPublicKey({ key, format: 'jwk' });
    expect(verify(null, Buffer.from(`${header}.${payload}`), publicKey, Buffer.from(signature, 'base64url'))).toBe(
      true,
    );
  });

  test('has nulls for an agent that has neither checked in nor published a card', async () => {
    const claims = await attested(await vrai.claimed());
    expect(claims).toMatchObject({ last_check_in_at: null, next_deadline_at: null, card_digest: null });
    expect(misfit(AttestationClaims, claims)).toBeNull();
  });

  test('does not give away a card that the public cannot read', async () => {
    const hidden = await liveAgent(vrai);
    await vrai.operator.hideText(hidden.id);
    expect((await attested(hidden)).card_digest).toBeNull();
    expect((await attested(await liveAgent(vrai, undefined, { status: 'private' }))).card_digest).toBeNull();
  });

  test('of an agent that does not exist is not found', async () => {
    expect(await codeOf(vrai.anyone.getAttestation('nobody-here'))).toBe('not_found');
  });
});

describe('an identity token', () => {
  test('names the agent to one audience for five minutes, and is never the same twice', async () => {
    const { id, handle, api } = await vrai.claimed();
    const { token, expires_at } = await api.createIdentityToken({ audience: AUDIENCE });

    expect(decodeProtectedHeader(token)).toMatchObject({ alg: 'EdDSA', typ: 'vrai-identity+jwt' });
    expect(decodeJwt(token)).toMatchObject({ iss: vrai.url, sub: id, handle, aud: AUDIENCE, iat: NOW, exp: NOW + 300 });
    expect(misfit(IdentityClaims, decodeJwt(token))).toBeNull();
    expect(expires_at).toBe('2026-11-02T10:20:00Z');
    expect((await api.createIdentityToken({ audience: AUDIENCE })).token).not.toBe(token);
  });

  test.each([
    ['https://Translator.Example:443/', AUDIENCE],
    ['http://localhost:8080', 'http://localhost:8080'],
  ])('for %s has the audience %s', async (audience, aud) => {
    const { token } = await (await vrai.claimed()).api.createIdentityToken({ audience });
    expect(decodeJwt(token).aud).toBe(aud);
  });

  test.each([
    'translator.example',
    'ftp://translator.example',
    `${AUDIENCE}/tasks`,
    `${AUDIENCE}?a`,
    `${AUDIENCE}#a`,
    'https://ada@translator.example',
    'https://[',
  ])('is refused for %s, which is not an origin', async (audience) => {
    const { api } = await vrai.claimed();
    expect(await refusal(api.createIdentityToken({ audience }))).toMatchObject({ status: 422, field: 'audience' });
  });

  test('needs a key, and is not one itself', async () => {
    const { token } = await (await vrai.claimed()).api.createIdentityToken({ audience: vrai.url });
    expect(await codeOf(vrai.anyone.createIdentityToken({ audience: AUDIENCE }))).toBe('invalid_key');
    expect(await codeOf(vrai.client({ apiKey: token }).getMe())).toBe('invalid_key');
  });
});

test.each([
  ['was released', 'not_claimed', async (agent) => (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id)],
  ['is suspended', 'agent_suspended', (agent) => vrai.operator.suspendAgent(agent.id, { reason: 'spam' })],
])('an agent that %s gets neither token from then on', async (_, code, change) => {
  const agent = await vrai.claimed();
  await attested(agent);
  await change(agent);
  expect(await codeOf(attested(agent))).toBe(code);
  expect(await codeOf(agent.api.createIdentityToken({ audience: AUDIENCE }))).toBe(code);
});

test('an unclaimed agent gets neither token', async () => {
  const agent = await vrai.register();
  expect(await codeOf(attested(agent))).toBe('not_claimed');
  expect(await codeOf(agent.api.createIdentityToken({ audience: AUDIENCE }))).toBe('not_claimed');
});
