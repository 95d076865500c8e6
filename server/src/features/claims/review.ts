import { type ApproveClaimRequest, DAY_S, type QueuedClaim, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import { parseXHandle } from '../../outbound/x/post-link.ts';
import type { Db } from '../../storage/db.ts';
import { sameXHandle } from '../posts/check-post.ts';
import { nameKeyOf, ownersNamed } from '../posts/owner-names.ts';
import { descriptionOf } from '../standing/views.ts';
import { type Review, reviewOf } from './claim.ts';
import { needsReview } from './handles.ts';
import { type LiveClaim, liveClaim } from './links.ts';
import { type Completion, complete, reject } from './outcomes.ts';

const DECIDE_WITHIN_S = DAY_S;

export const listClaims: Handler<'listClaims'> = async (
  { store: { read } },
  { query: { state, limit, cursor }, now },
) => {
  const [, time = 0, code = ''] = /^(\d{1,12})_(.+)$/.exec(readCursor('claims', cursor)) ?? [];
  const since = Number(time);
  const claims = await read.prisma.claim.findMany({
    where: {
      state,
      expiresAt: state === 'open' ? { gt: now } : undefined,
      OR: [{ since: { gt: since } }, { since, code: { gt: code } }],
    },
    include: { agent: true },
    orderBy: [{ since: 'asc' }, { code: 'asc' }],
    take: limit,
  });
  return {
    // Prisma reads the agents with a second statement, by when one may have been deleted.
    claims: await Promise.all(claims.filter(({ agent }) => agent).map((claim) => queued(read, claim))),
    next_cursor: nextCursor(
      'claims',
      claims.map((claim) => `${claim.since}_${claim.code}`),
      limit,
    ),
  };
};

export const approveClaim: Handler<'approveClaim'> = async (context, { params, body, now }) => {
  const today = await todaysAuthor(context, reviewOf(await liveClaim(context.store.read, params.code, now)));
  return context.store.write(async (tx) => {
    const claim = await liveClaim(tx, params.code, tx.now);
    if (claim.agent.suspendedFor) throw new Refusal('agent_suspended');
    const review = reviewOf(claim);
    const owner = namedOwner(body, review);
    // The post speaks for the owner only if the operator did not name somebody else.
    const xHandle = 'xHandle' in owner ? owner.xHandle : null;
    const isAuthor = xHandle && [review?.xHandle ?? null, today].some((name) => sameXHandle(name, xHandle));
    const asSubmitted = review && isAuthor ? { ...review, xHandle } : null;
    const renamed = today !== null && !sameXHandle(review?.xHandle ?? null, today);
    const overriding = await needsOverride(tx, asSubmitted, renamed);
    if (overriding && !body.override) throw new Refusal('override_required');
    const post = asSubmitted?.postId ? { id: asSubmitted.postId, authorChecked: asSubmitted.authorChecked } : null;
    return complete(context, tx, claim, {
      owner,
      post,
      actor: 'operator',
      reason: overriding ? 'override' : undefined,
    });
  });
};

export const rejectClaim: Handler<'rejectClaim'> = ({ store }, { params }) =>
  store.write(async (tx) => reject(tx, await liveClaim(tx, params.code, tx.now)));

function namedOwner(
  { x_handle: typed, owner_name: name }: ApproveClaimRequest,
  review: Review | null,
): Completion['owner'] {
  if (name !== undefined && (typed || !name.trim())) throw invalidField('owner_name');
  if (name) return { name };
  const xHandle = typed ? parseXHandle(typed) : review?.xHandle;
  if (!xHandle) throw invalidField('x_handle');
  return { xHandle };
}

/** The name that was checked may have changed hands while the claim waited. */
async function todaysAuthor({ x }: Context, review: Review | null): Promise<string | null> {
  if (!x || !review?.authorChecked || !review.postId) return null;
  const reading = await x.readPost(review.postId);
  return reading.outcome === 'found' ? reading.author : null;
}

/** Anyone can type a handle or take a released one, and joining an owner gives a way in to their other agents. */
async function needsOverride(db: Db, review: Review | null, renamed = false): Promise<boolean> {
  if (!review?.xHandle || (review.authorChecked && !review.ownerInDoubt && !renamed)) return false;
  return (await ownersNamed(db, nameKeyOf({ xHandle: review.xHandle }))).length > 0;
}

async function queued(db: Db, claim: LiveClaim): Promise<QueuedClaim> {
  const review = reviewOf(claim);
  return {
    code: claim.code,
    agent_id: claim.agentId,
    handle: claim.agent.handle,
    state: review ? 'in_review' : 'open',
    handle_flagged: needsReview(claim.agent.handle),
    attempts_left: claim.attemptsLeft,
    issued_at: toTimestamp(claim.issuedAt),
    expires_at: toTimestamp(claim.expiresAt),
    review: review && {
      reason: review.reason,
      since: toTimestamp(claim.since),
      due_at: toTimestamp(claim.since + DECIDE_WITHIN_S),
      post_id: review.postId,
      x_handle: review.xHandle,
      author_checked: review.authorChecked,
      needs_override: await needsOverride(db, review),
    },
    untrusted_description: descriptionOf(claim.agent),
  };
}
