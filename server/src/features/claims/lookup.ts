import { toTimestamp } from '@vrai/sdk';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { claimSentence } from '../posts/sentences.ts';
import { profileUrl } from '../views/agent.ts';
import { isInReview, reviewOf } from './claim.ts';
import { claimBehind, type LiveClaim } from './links.ts';

export const lookupClaim: Handler<'lookupClaim'> = async (context, call) => {
  const claim = await lookUp(context, call);
  const { agent, code } = claim;
  return {
    handle: agent.handle,
    code,
    state: isInReview(claim) ? 'in_review' : 'open',
    attempts_left: claim.attemptsLeft,
    expires_at: toTimestamp(claim.expiresAt),
    method: context.settings.VRAI_CLAIM_METHOD,
    post_text: `${claimSentence(agent.handle, code)} ${profileUrl(context, agent)}`,
  };
};

export const lookupClaimReview: Handler<'lookupClaimReview'> = async (context, call) => ({
  reason: reviewOf(await lookUp(context, call))?.reason ?? null,
});

function lookUp(context: Context, { body, address, now }: Call<'lookupClaim'>): Promise<LiveClaim> {
  return claimBehind(context, body.secret, now).catch((error) => {
    context.limits.spend(['claim'], address);
    throw error;
  });
}
