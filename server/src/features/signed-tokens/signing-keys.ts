import { createPrivateKey, createPublicKey, hash, type KeyObject } from 'node:crypto';
import { type KeySet, MINUTE_S } from '@vrai/sdk';
import { LONGEST_TOKEN_LIFETIME_S } from '@vrai/sdk/internal';
import { LRUCache } from 'lru-cache';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import type { Db } from '../../storage/db.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { recordEvent } from '../audit/events.ts';

const CLOCK_ALLOWANCE_S = 5 * MINUTE_S;
/** What stands before the 32 bytes of an Ed25519 private key in PKCS #8. */
const PKCS8_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

export interface SigningKey {
  privateKey: KeyObject;
  jwk: KeySet['keys'][number];
}

const keysBySeed = new LRUCache<string, SigningKey>({
  max: 16,
  memoMethod: (seed) => {
    const key = Buffer.concat([PKCS8_PREFIX, Buffer.from(seed, 'base64url')]);
    const privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    const x = createPublicKey(privateKey).export({ format: 'jwk' }).x as string;
    const kid = hash('sha256', x, 'base64url').slice(0, 16);
    return { privateKey, jwk: { kty: 'OKP', crv: 'Ed25519', alg: 'EdDSA', use: 'sig', kid, x } };
  },
});

/** Keys are derived from the secret by their number, so none is stored and every instance has the same. */
export function keyNumber({ keyring }: Context, number: number): SigningKey {
  return keysBySeed.memo(keyring.hash('signing-key', String(number)));
}

async function replacements(db: Db): Promise<number[]> {
  return (await readFact(db, 'signing_keys_replaced_at')) ?? [];
}

export const getKeySet: Handler<'getKeySet'> = async (context, { now }) =>
  keySet(context, await replacements(context.store.read), now);

export const rotateSigningKey: Handler<'rotateSigningKey'> = (context) =>
  context.store.write(async (tx) => {
    const replacedAt = [...(await replacements(tx)), tx.now];
    writeFact(tx, 'signing_keys_replaced_at', replacedAt);
    await recordEvent(tx, { type: 'service.signing_key_rotated', actor: 'operator' });
    return keySet(context, replacedAt, tx.now);
  });

function keySet(context: Context, replacedAt: number[], now: number): KeySet {
  const stillVerifying = replacedAt.flatMap((at, number) =>
    now < at + LONGEST_TOKEN_LIFETIME_S + CLOCK_ALLOWANCE_S ? [number] : [],
  );
  // The next key is published early, so that a verifier's cached set already holds it on the day.
  const numbers = [replacedAt.length, replacedAt.length + 1, ...stillVerifying];
  return { keys: numbers.map((number) => keyNumber(context, number).jwk) };
}
