import { toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { claimSentence } from '../posts/sentences.ts';
import { profileUrl } from '../views/agent.ts';
import { isInReview } from './claim.ts';
import { claimBehind } from './links.ts';

export const lookupClaim: Handler<'lookupClaim'> = async (context, { body, address, now }) => {
  const claim = await claimBehind(context, body.secret, now).catch((error) => {
    context.limits.spend(['claim'], address);
    throw error;
  });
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
