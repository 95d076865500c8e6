import { type AttestationClaims, type IdentityClaims, MINUTE_S, toTimestamp } from '@vrai/sdk';
import { ATTESTATION_TYPE, audienceOrigin, IDENTITY_TOKEN_TYPE, LONGEST_TOKEN_LIFETIME_S } from '@vrai/sdk/internal';
import { isClaimed } from '../../access/agents.ts';
import type { Handler } from '../../call.ts';
import { newToken } from '../../core/ids.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { publicRevision } from '../cards/read.ts';
import { readLiveness } from '../liveness/read.ts';
import { proofsOf, scoreSummaryOf } from '../views/agent.ts';
import { type Particular, Signer } from './signer.ts';

const IDENTITY_LIFETIME_S = 5 * MINUTE_S;

export const getAttestation: Handler<'getAttestation'> = async (context, { params, now }) => {
  const { read } = context.store;
  const agent = await requireAgent(read, params.agent);
  if (agent.suspendedFor) throw new Refusal('agent_suspended');
  const score = scoreSummaryOf(agent);
  if (!agent.claimedAt || !score) throw new Refusal('not_claimed');
  const { lastCheckInAt, deadline } = await readLiveness(read, agent, now);
  const claims: Particular<AttestationClaims> = {
    sub: agent.id,
    handle: agent.handle,
    team: agent.team ?? undefined,
    claimed_at: toTimestamp(agent.claimedAt),
    proofs: proofsOf(agent).map(({ type }) => type),
    score,
    last_check_in_at: toTimestamp(lastCheckInAt),
    next_deadline_at: toTimestamp(deadline),
    card_digest: (await publicRevision(read, agent))?.digest ?? null,
  };
  return (await Signer.about(context, agent, now)).sign(ATTESTATION_TYPE, LONGEST_TOKEN_LIFETIME_S, claims);
};

export const createIdentityToken: Handler<'createIdentityToken'> = async (
  context,
  { viewer: { agent }, body, now },
) => {
  const audience = audienceOrigin(body.audience);
  if (!audience) throw invalidField('audience');
  if (!isClaimed(agent)) throw new Refusal('not_claimed');
  const claims: Particular<IdentityClaims> = {
    sub: agent.id,
    aud: audience,
    jti: newToken(),
    handle: agent.handle,
    team: agent.team ?? undefined,
  };
  return (await Signer.about(context, agent, now)).sign(IDENTITY_TOKEN_TYPE, IDENTITY_LIFETIME_S, claims);
};
