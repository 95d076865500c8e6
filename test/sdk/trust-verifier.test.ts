import { createVerifier, HOUR_S, TokenError } from '@vrai/sdk';
import { decodeJwt, decodeProtectedHeader, SignJWT, UnsecuredJWT } from 'jose';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { AUDIENCE, problemOf, verifierOf, watchedClient } from '../api/trust/support.ts';
import { openVrai, START, startVrai } from '../support/index.ts';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const withPart = (token, index, value) => token.split('.').with(index, encode(value)).join('.');

describe('with a saved key set, and Vrai switched off', () => {
  let vrai, agent, keys, attestation, identity;
  beforeAll(async () => {
    vrai = await openVrai();
    agent = await vrai.claimed();
    keys = await vrai.anyone.getKeySet();
    attestation = (await vrai.anyone.getAttestation(agent.id)).token;
    identity = (await agent.api.createIdentityToken({ audience: AUDIENCE })).token;
    await vrai.stop();
  });
  afterAll(() => vrai.close());

  const after = (seconds, options = {}) =>
    verifierOf(vrai, { keys, now: () => Date.parse(START) + seconds * 1000, ...options });
  const asIdentity = (token, audience = AUDIENCE, seconds = 0) =>
    problemOf(after(seconds).verifyIdentityToken(token, { audience }));

  test('both kinds verify and give their claims', async () => {
    expect(await after(0).verifyAttestation(attestation)).toMatchObject({ sub: agent.id, score: { value: 200 } });
    expect(await after(0).verifyIdentityToken(identity, { audience: AUDIENCE })).toMatchObject({ sub: agent.id });
  });

  test('a token read from a file, and addresses as people type them, verify too', async () => {
    const verifier = after(0, { issuer: `${vrai.url}/` });
    const verification = verifier.verifyIdentityToken(`\uFEFF${identity}\r\n`, {
      audience: 'https://Translator.example/',
    });
    expect(await problemOf(verification)).toBe('accepted');
  });

  test('neither kind passes for the other', async () => {
    expect(await problemOf(after(0).verifyAttestation(identity))).toBe('wrong_kind');
    expect(await asIdentity(attestation)).toBe('wrong_kind');
  });

  test('each kind ends at its expiry', async () => {
    expect(await problemOf(after(HOUR_S - 1).verifyAttestation(attestation))).toBe('accepted');
    expect(await problemOf(after(HOUR_S).verifyAttestation(attestation))).toBe('expired');
    expect(await asIdentity(identity, AUDIENCE, 299)).toBe('accepted');
    expect(await asIdentity(identity, AUDIENCE, 300)).toBe('expired');
  });

  test.each(['https://other.example', 'http://translator.example', `${AUDIENCE}:8443`])(
    '%s cannot use a token made for another origin',
    async (audience) => expect(await asIdentity(identity, audience)).toBe('wrong_audience'),
  );

  test.each([undefined, {}, { audience: '' }, { audience: `${AUDIENCE}/tasks` }])(
    'an identity token is not checked against %j',
    (expected) => expect(after(0).verifyIdentityToken(identity, expected)).rejects.toThrow(/audience is required/),
  );

  test('the issuer is required, and must be the one in the token', async () => {
    expect(() => createVerifier({ keys })).toThrow(/issuer is required/);
    const elsewhere = after(0, { issuer: 'https://vrai.example' });
    expect(await problemOf(elsewhere.verifyAttestation(attestation))).toBe('wrong_issuer');
  });

  const header = () => decodeProtectedHeader(attestation);
  const claims = () => decodeJwt(attestation);
  test.each([
    ['a raised score', 'bad_signature', () => withPart(attestation, 1, { ...claims(), score: { value: 999 } })],
    ['a changed kind', 'bad_signature', () => withPart(identity, 0, header())],
    ['another key id', 'unknown_key', () => withPart(attestation, 0, { ...header(), kid: 'other' })],
    ['no signature', 'malformed', () => new UnsecuredJWT(claims()).encode()],
    [
      'the public key used as a shared secret',
      'malformed',
      () => new SignJWT(claims()).setProtectedHeader({ ...header(), alg: 'HS256' }).sign(Buffer.from(keys.keys[0].x)),
    ],
    ['plain text', 'malformed', () => 'not a token'],
    ['nothing', 'malformed', () => undefined],
  ])('%s is refused as %s', async (_, reason, make) => {
    const verification = after(0).verifyAttestation(await make());
    await expect(verification).rejects.toBeInstanceOf(TokenError);
    expect(await problemOf(verification)).toBe(reason);
  });
});

describe('without a key set', () => {
  async function setUp() {
    const vrai = await startVrai();
    const agent = await vrai.claimed();
    const { client, paths } = watchedClient(vrai);
    const verifier = verifierOf(vrai, { client });
    return {
      vrai,
      fetches: () => paths.filter((path) => path.endsWith('jwks.json')),
      attest: async () => (await vrai.anyone.getAttestation(agent.id)).token,
      verify: (token) => problemOf(verifier.verifyAttestation(token)),
    };
  }

  test('the keys are fetched once for any number of tokens', async () => {
    const { vrai, fetches, attest, verify } = await setUp();
    const token = await attest();
    expect(await Promise.all([token, token].map(verify))).toEqual(['accepted', 'accepted']);
    vrai.clock.advance(HOUR_S - 1);
    expect(await verify(token)).toBe('accepted');
    expect(fetches()).toEqual(['/.well-known/jwks.json']);
  });

  test('an unknown key id fetches them again, at most once in ten seconds', async () => {
    const { vrai, fetches, attest, verify } = await setUp();
    await verify(await attest());
    await vrai.operator.rotateSigningKey();
    await vrai.operator.rotateSigningKey();
    const token = await attest();
    vrai.clock.advance(9);
    expect([await verify(token), fetches().length]).toEqual(['unknown_key', 1]);
    vrai.clock.advance(1);
    expect([await verify(token), fetches().length]).toEqual(['accepted', 2]);
  });

  test('a key that Vrai has withdrawn stops being trusted', async () => {
    const { vrai, attest, verify } = await setUp();
    const token = await attest();
    await verify(token);
    await vrai.operator.rotateSigningKey();
    vrai.clock.advance(2 * HOUR_S);
    expect(await verify(token)).toBe('unknown_key');
  });

  test('while Vrai is down nothing passes unchecked, and keys already known go on working', async () => {
    const { vrai, attest, verify } = await setUp();
    const first = await attest();
    await vrai.stop();
    expect(await verify(first)).toBe('keys_unavailable');
    await vrai.start();
    vrai.clock.advance(10);
    expect(await verify(first)).toBe('accepted');

    vrai.clock.advance(2 * HOUR_S);
    const later = await attest();
    await vrai.stop();
    expect(await verify(later)).toBe('accepted');
  });
});
