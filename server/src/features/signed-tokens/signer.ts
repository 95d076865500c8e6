import { sign } from 'node:crypto';
import { promisify } from 'node:util';
import { type SignedToken, toTimestamp } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { unavailable } from '../../core/refusal.ts';
import type { Agent, Revocation, Row } from '../../storage/db.ts';
import { factNamed, factValue } from '../../storage/facts.ts';
import { rowsOf, type Selection } from '../../storage/selections.ts';
import { keyNumber, type SigningKey } from './signing-keys.ts';

/** Node's own call, on its thread pool: the way through Web Crypto costs the event loop several times as much. */
const signInPool = promisify(sign);

/** A change to any of these voids an agent's tokens. */
const VOIDING = ['keyEpoch', 'ownerId', 'suspendedFor'] as const;

const encoded = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url');

/** Signs tokens about some agents, as of one moment. */
export class Signer {
  readonly #issuer: string;
  readonly #now: number;
  readonly #key: SigningKey;
  readonly #revocations: Revocation[];

  /** Takes the results of `selections`. */
  constructor(context: Context, now: number, [replaced]: Row<'Fact'>[], revocations: Revocation[]) {
    this.#issuer = context.publicUrl;
    this.#now = now;
    this.#key = keyNumber(context, factValue<'signing_keys_replaced_at'>(replaced)?.length ?? 0);
    this.#revocations = revocations;
  }

  static selections(agentIds: string[]): [Selection<Row<'Fact'>[]>, Selection<Revocation[]>] {
    return [factNamed('signing_keys_replaced_at'), rowsOf('Revocation', 'agentId', agentIds)];
  }

  /** Refuses if the agent has changed since it was read, or its token could be dated after the entry that should void it. */
  static async about(context: Context, agent: Agent, now: number): Promise<Signer> {
    const [[latest], ...signing] = await context.store.read.bulk.selectAll(
      rowsOf('Agent', 'id', [agent.id], VOIDING),
      ...Signer.selections([agent.id]),
    );
    if (VOIDING.some((name) => latest?.[name] !== agent[name])) throw unavailable(1);
    return new Signer(context, now, ...signing);
  }

  async sign(typ: string, lifetimeS: number, claims: { sub: string }): Promise<SignedToken> {
    const { privateKey, jwk } = this.#key;
    // The Shield voids a whole second, so a token that follows in that second is dated after it.
    const voidBefore = this.#revocations.flatMap(({ agentId, at }) => (agentId === claims.sub ? [at] : []));
    const exp = this.#now + lifetimeS;
    const payload = { iss: this.#issuer, iat: Math.max(this.#now, ...voidBefore), exp, ...claims };
    const signed = `${encoded({ alg: jwk.alg, typ, kid: jwk.kid })}.${encoded(payload)}`;
    const signature = await signInPool(null, Buffer.from(signed), privateKey);
    return { token: `${signed}.${signature.toString('base64url')}`, expires_at: toTimestamp(exp) };
  }
}

/** The claims that a signer does not add. */
export type Particular<Claims> = Omit<Claims, 'iss' | 'iat' | 'exp'>;
