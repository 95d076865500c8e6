import type { JWTVerifyGetKey } from 'jose';
import { createLocalJWKSet } from 'jose/jwks/local';
import type { Vrai } from '../client/index.ts';
import type { KeySet } from '../generated/schemas.ts';
import { HOUR_S } from '../rules/time.ts';
import { TokenError } from './token-error.ts';

/** Whoever sends a token chooses its key id, and must not be able to make the verifier flood Vrai. */
const PAUSE_MS = 10_000;
/** So that a key which Vrai has withdrawn does not stay trusted for the life of the process. */
const FRESH_MS = HOUR_S * 1000;
const TIMEOUT_MS = 5000;

export interface FetchedKeys {
  find: JWTVerifyGetKey;
  /** Fetches them well before a check would have to. */
  keepFresh(): Promise<void>;
}

/** Vrai's keys, fetched when needed. While Vrai cannot be reached, those already known go on working. */
export function fetchedKeys(client: Vrai, now: () => number): FetchedKeys {
  let known: { set: KeySet; find: JWTVerifyGetKey; at: number } | undefined;
  let latest: { at: number; failure: Promise<TokenError | undefined> } | undefined;
  // A clock that was set back must not stretch either period.
  const within = (ms: number, at: number): boolean => Math.abs(now() - at) < ms;

  async function fetchKeys(): Promise<TokenError | undefined> {
    try {
      const set = await client.getKeySet({ timeoutMs: TIMEOUT_MS, maxRetries: 0 });
      known = { set, find: createLocalJWKSet(set), at: now() };
      return undefined;
    } catch (cause) {
      return new TokenError('keys_unavailable', { cause });
    }
  }

  function refresh(): Promise<TokenError | undefined> {
    if (!latest || !within(PAUSE_MS, latest.at)) latest = { at: now(), failure: fetchKeys() };
    return latest.failure;
  }

  return {
    async find(header, token) {
      const isKnown = (): boolean => known?.set.keys.some(({ kid }) => kid === header.kid) ?? false;
      const failure = known && isKnown() && within(FRESH_MS, known.at) ? undefined : await refresh();
      if (!known || !isKnown()) throw failure ?? new TokenError('unknown_key');
      return known.find(header, token);
    },
    async keepFresh() {
      if (!known || !within(FRESH_MS / 2, known.at)) await refresh();
    },
  };
}
