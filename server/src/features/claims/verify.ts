import type { ClaimOutcome, ReviewReason } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { XClient } from '../../outbound/x/client.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { checkPost, postWasUsed, sameXHandle, submittedPost } from '../posts/check-post.ts';
import { followRename, nameKeyOf, ownersNamed, type TodaysName, todaysName } from '../posts/owner-names.ts';
import { claimSentence } from '../posts/sentences.ts';
import { isInReview, reviewOf } from './claim.ts';
import { needsReview } from './handles.ts';
import { claimBehind, type LiveClaim, liveClaim } from './links.ts';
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
    if (reason) return sendToReview(tx, claim, { reason, postId: post.id, xHandle, authorChecked, ownerInDoubt });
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

/** A post that X has confirmed for another claim in review is spoken for. One that was only typed is not. */
async function postIsInReview(tx: Tx, postId: string, code: string): Promise<boolean> {
  const where = { state: 'in_review', code: { not: code }, review: { contains: postId } };
  const reviews = (await tx.prisma.claim.findMany({ where })).map(reviewOf);
  return reviews.some((review) => review?.postId === postId && review.authorChecked && !review.ownerInDoubt);
}

/** What each owner who is on record under the author's name is called today. */
async function examineNamesakes(db: Db, x: XClient, author: string): Promise<Map<string, TodaysName>> {
  const owners = await ownersNamed(db, nameKeyOf({ xHandle: author }));
  return new Map(await Promise.all(owners.map(async (owner) => [owner.id, await todaysName(db, x, owner)] as const)));
}

/** Moves renamed owners off the author's name. Gives a reason for review if the one who keeps it may be someone else. */
async function settleNamesakes(
  tx: Tx,
  author: string,
  examined: Map<string, TodaysName>,
): Promise<ReviewReason | null> {
  for (const owner of await ownersNamed(tx, nameKeyOf({ xHandle: author }))) {
    // An owner who was not examined got the name in the seconds since.
    const today = examined.get(owner.id) ?? { name: author };
    if (today.name === null) return today.because === 'silent' ? 'x_silent' : 'owner_unconfirmed';
    await followRename(tx, owner, today.name);
    if (sameXHandle(today.name, author)) return null;
  }
  return null;
}
