import { createLocalJWKSet } from 'jose/jwks/local';
import { jwtVerify } from 'jose/jwt/verify';
import { resolveOrigin, Vrai } from '../client/index.ts';
import type { AttestationClaims, IdentityClaims, JobClaims, KeySet } from '../generated/schemas.ts';
import { ATTESTATION_TYPE, IDENTITY_TOKEN_TYPE, JOB_TOKEN_TYPE } from '../rules/protocol.ts';
import { audienceOrigin } from './audience.ts';
import { fetchedKeys } from './fetched-keys.ts';
import { assertPolicy } from './policy.ts';
import { ShieldList } from './shield-list.ts';
import { TokenError, type TokenProblem } from './token-error.ts';

export interface VerifierOptions {
  /** The public URL of the Vrai server whose word you take. */
  issuer: string;
  /** A saved answer of `getKeySet`. With it, the verifier never uses the network, and so knows of no voided token. */
  keys?: KeySet;
  /** Fetches the keys and the Shield's list. The default is a client of `issuer`; a private registry needs your agent's. */
  client?: Vrai;
  /** Hears when the Shield's list cannot be fetched. Checks go on with the last one. */
  onError?: (error: unknown) => void;
  /** Accepts only the agents of these teams. */
  teams?: string[];
  /** The time in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

/** Each check gives the token's claims, or rejects with a `TokenError`. */
export interface Verifier {
  /** What Vrai said of an agent within the last hour. Anyone can fetch one, so it does not say who sent it. */
  verifyAttestation(token: string): Promise<AttestationClaims>;
  /** Which agent is calling. `audience` is your own origin: take it from your settings, never from the request. */
  verifyIdentityToken(token: string, expected: { audience: string }): Promise<IdentityClaims>;
  /** Which agent asks for a job. `audience` is your own agent's id. */
  verifyJobToken(token: string, expected: { audience: string }): Promise<JobClaims>;
  /** Fetches now what a check may need. Call it every 20 seconds, and no check ever waits for Vrai. */
  refresh(): Promise<void>;
}

/** By the claim that jose found wrong, or else by its error code. */
const PROBLEMS: Record<string, TokenProblem> = {
  typ: 'wrong_kind',
  iss: 'wrong_issuer',
  aud: 'wrong_audience',
  exp: 'expired',
  ERR_JWKS_NO_MATCHING_KEY: 'unknown_key',
  ERR_JWS_SIGNATURE_VERIFICATION_FAILED: 'bad_signature',
};

/** Make one and keep it, since it holds the keys. */
export function createVerifier({ issuer, keys, client, teams, onError, now = Date.now }: VerifierOptions): Verifier {
  if (!issuer) throw new TypeError('issuer is required: the public URL of the Vrai server that you trust.');
  assertPolicy({ teams });
  const origin = resolveOrigin(issuer);
  const vrai = client ?? new Vrai({ baseUrl: origin });
  const keySet = keys ? { find: createLocalJWKSet(keys), keepFresh: undefined } : fetchedKeys(vrai, now);
  const shield = keys ? undefined : new ShieldList(vrai, now, onError);

  async function verify<Claims extends { sub: string; iat: number; team?: string }>(
    token: string,
    expected: { typ: string; audience?: string },
  ): Promise<Claims> {
    try {
      const { payload } = await jwtVerify<Claims>(token.trim(), keySet.find, {
        ...expected,
        issuer: origin,
        algorithms: ['EdDSA'],
        requiredClaims: ['sub', 'exp'],
        currentDate: new Date(now()),
      });
      if (await shield?.voids(payload)) throw new TokenError('revoked');
      if (teams && !teams.includes(payload.team ?? '')) throw new TokenError('wrong_team');
      return payload;
    } catch (error) {
      if (error instanceof TokenError) throw error;
      const { claim, code = '' } = error as { claim?: string; code?: string };
      throw new TokenError(PROBLEMS[claim ?? code] ?? 'malformed');
    }
  }

  return {
    verifyAttestation: (token) => verify(token, { typ: ATTESTATION_TYPE }),
    async verifyIdentityToken(token, expected) {
      const audience = audienceOrigin(expected?.audience);
      if (!audience) throw new TypeError('audience is required: your own origin, such as https://translator.example.');
      return verify(token, { typ: IDENTITY_TOKEN_TYPE, audience });
    },
    async verifyJobToken(token, expected) {
      if (!expected?.audience?.startsWith('agt_')) throw new TypeError("audience is required: your own agent's id.");
      return verify(token, { typ: JOB_TOKEN_TYPE, audience: expected.audience });
    },
    async refresh() {
      await Promise.all([keySet.keepFresh?.(), shield?.refresh()]);
    },
  };
}
