import { type AttestationClaims, type IdentityClaims, MINUTE_S, type SignedToken, toTimestamp } from '@vrai/sdk';
import { ATTESTATION_TYPE, audienceOrigin, IDENTITY_TOKEN_TYPE } from '@vrai/sdk/internal';
import { SignJWT } from 'jose/jwt/sign';
import { isClaimed } from '../../access/agents.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { publicRevision } from '../cards/read.ts';
import { readLiveness } from '../liveness/read.ts';
import { proofsOf, scoreSummaryOf } from '../views/agent.ts';
import { currentKey, LONGEST_TOKEN_LIFETIME_S } from './signing-keys.ts';

const IDENTITY_LIFETIME_S = 5 * MINUTE_S;

export const getAttestation: Handler<'getAttestation'> = async (context, { params, now }) => {
  const { read } = context.store;
  const agent = await requireAgent(read, params.agent);
  if (agent.suspendedFor) throw new Refusal('agent_suspended');
  const score = scoreSummaryOf(agent);
  if (!agent.claimedAt || !score) throw new Refusal('not_claimed');
  const { lastCheckInAt, deadline } = await readLiveness(read, agent, now);
  return sign(context, ATTESTATION_TYPE, {
    iss: context.publicUrl,
    sub: agent.id,
    iat: now,
    exp: now + LONGEST_TOKEN_LIFETIME_S,
    handle: agent.handle,
    team: agent.team ?? undefined,
    claimed_at: toTimestamp(agent.claimedAt),
    proofs: proofsOf(agent).map(({ type }) => type),
    score,
    last_check_in_at: toTimestamp(lastCheckInAt),
    next_deadline_at: toTimestamp(deadline),
    card_digest: (await publicRevision(read, agent))?.digest ?? null,
  });
};

export const createIdentityToken: Handler<'createIdentityToken'> = async (
  context,
  { viewer: { agent }, body, now },
) => {
  const audience = audienceOrigin(body.audience);
  if (!audience) throw invalidField('audience');
  if (!isClaimed(agent)) throw new Refusal('not_claimed');
  return sign(context, IDENTITY_TOKEN_TYPE, {
    iss: context.publicUrl,
    sub: agent.id,
    aud: audience,
    iat: now,
    exp: now + IDENTITY_LIFETIME_S,
    jti: newToken(),
    handle: agent.handle,
    team: agent.team ?? undefined,
  });
};

async function sign(context: Context, typ: string, claims: AttestationClaims | IdentityClaims): Promise<SignedToken> {
  const { privateKey, jwk } = await currentKey(context);
  const token = await new SignJWT(claims).setProtectedHeader({ alg: jwk.alg, typ, kid: jwk.kid }).sign(privateKey);
  return { token, expires_at: toTimestamp(claims.exp) };
}
