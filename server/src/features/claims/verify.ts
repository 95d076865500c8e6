import type { ClaimOutcome } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Tx } from '../../storage/db.ts';
import { nameKeyOf } from '../owner-identity/names.ts';
import { checkPost, postWasUsed, submittedPost } from '../posts/check-post.ts';
import { claimSentence } from '../posts/sentences.ts';
import { isInReview, reviewOf } from './claim.ts';
import { needsReview } from './handles.ts';
import { claimBehind, type LiveClaim, liveClaim } from './links.ts';
import { examineNamesakes, settleNamesakes } from './namesakes.ts';
import { assertSlotFree, complete, sendToReview, turnDown } from './outcomes.ts';

export const verifyClaim: Handler<'verifyClaim'> = async (context, { body, now }) => {
  const { x, store } = context;
  const { code, agent, issuedAt } = triable(await claimBehind(context, body.secret, now));
  const post = submittedPost(body);
  if (!x) return askForApproval(context, code);

  const check = await checkPost(store.read, x, post, { code, issuedAt, sentence: claimSentence(agent.handle, code) });
  const namesakes = !check.turnDown && check.author ? await examineNamesakes(store.read, x, check.author) : new Map();

  return store.write(async (tx) => {
    const claim = triable(await liveClaim(tx, code, tx.now));
    if ((await postWasUsed(tx, post.id)) || (await postIsInReview(tx, post.id, code)))
      return turnDown(tx, claim, 'post_reused');
    if (check.turnDown) return turnDown(tx, claim, check.turnDown);

    const { author, doubt } = check;
    const ownerDoubt = author ? await settleNamesakes(tx, author, namesakes) : null;
    if (author && !ownerDoubt) await assertSlotFree(context, tx, nameKeyOf({ xHandle: author }));
    // The post's own doubt comes first, because the queue shows the other two beside the reason anyway.
    const reason = doubt ?? ownerDoubt ?? (needsReview(agent.handle) ? 'handle_flagged' : null);
    const xHandle = author ?? post.typedHandle;
    const authorChecked = author !== null;
    // Any long post by the owner would get this far, whether or not it holds the code.
    const ownerInDoubt = ownerDoubt !== null || doubt === 'post_cut_short';
    // Anyone can submit another's post, so only one that shows this code is held.
    const held = check.showsCode ? post.id : null;
    if (reason) return sendToReview(tx, claim, { reason, postId: post.id, xHandle, authorChecked, ownerInDoubt }, held);
    return complete(context, tx, claim, { owner: { xHandle }, post: { id: post.id, authorChecked }, actor: 'owner' });
  });
};

export const requestClaimApproval: Handler<'requestClaimApproval'> = async (context, { body, now }) => {
  if (context.x) throw new Refusal('method_unavailable');
  return askForApproval(context, (await claimBehind(context, body.secret, now)).code);
};

function askForApproval({ store }: Context, code: string): Promise<ClaimOutcome> {
  const review = { reason: 'approval_requested', postId: null, xHandle: null, authorChecked: false } as const;
  return store.write(async (tx) => sendToReview(tx, triable(await liveClaim(tx, code, tx.now)), review));
}

/** While only X's silence holds a claim in review, its owner may try again. */
function triable(claim: LiveClaim): LiveClaim {
  if (claim.agent.suspendedFor) throw new Refusal('agent_suspended');
  if (isInReview(claim) && reviewOf(claim)?.reason !== 'x_silent') throw new Refusal('claim_in_review');
  return claim;
}

async function postIsInReview(tx: Tx, heldPostId: string, code: string): Promise<boolean> {
  const claims = await tx.prisma.claim.findMany({ where: { heldPostId } });
  return claims.some((claim) => isInReview(claim) && claim.code !== code);
}
