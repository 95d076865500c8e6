import { type ApproveClaimRequest, DAY_S, type QueuedClaim, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { invalidField, Refusal, unavailable } from '../../core/refusal.ts';
import { parseXHandle } from '../../outbound/x/post-link.ts';
import type { Db, Prisma } from '../../storage/db.ts';
import { nameKeyOf, ownersNamed } from '../owner-identity/names.ts';
import { postWasUsed, sameXHandle } from '../posts/check-post.ts';
import { descriptionOf } from '../views/agent.ts';
import { type Review, reviewOf } from './claim.ts';
import { needsReview } from './handles.ts';
import { type LiveClaim, liveClaim } from './links.ts';
import { examineNamesakes, settleNamesakes } from './namesakes.ts';
import { type Completion, complete, reject, turnDown } from './outcomes.ts';

const DECIDE_WITHIN_S = DAY_S;

export const listClaims: Handler<'listClaims'> = async (
  { store: { read } },
  { query: { state, q, limit, cursor }, now },
) => {
  const [, time = 0, code = ''] = /^(\d{1,12})_(.+)$/.exec(readCursor('claims', cursor)) ?? [];
  const since = Number(time);
  const claims = await read.prisma.claim.findMany({
    where: {
      ...queuedAs(state, now),
      AND: holding(q),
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

export function queuedAs(state: QueuedClaim['state'], now: number): Prisma.ClaimWhereInput {
  return { state, expiresAt: state === 'open' ? { gt: now } : undefined };
}

function holding(typed = ''): Prisma.ClaimWhereInput {
  const part = typed.trim().replace(/^@/, '');
  if (!part) return {};
  // No handle or code has another character, and `contains` would take % and _ for wildcards.
  if (/[^a-z\d-]/i.test(part)) return { code: { in: [] } };
  return { OR: [{ code: { contains: part.toUpperCase() } }, { agent: { handle: { contains: part.toLowerCase() } } }] };
}

export const approveClaim: Handler<'approveClaim'> = async (context, { params, body, now }) => {
  const waiting = reviewOf(await liveClaim(context.store.read, params.code, now));
  const namesNobody = !body.x_handle && !body.owner_name && !body.team;
  const today = await todaysAuthor(context, waiting, namesNobody);
  // Had the claimant an owner's record under the old name, it has to follow before their slots are counted.
  const oldName = today && !sameXHandle(waiting?.xHandle ?? null, today) ? waiting?.xHandle : null;
  const namesakes = oldName && context.x && (await examineNamesakes(context.store.read, context.x, oldName));

  return context.store.write(async (tx) => {
    const claim = await liveClaim(tx, params.code, tx.now);
    if (claim.agent.suspendedFor) throw new Refusal('agent_suspended');
    const review = reviewOf(claim);
    // The claimant has submitted another post since, which X has not been asked about.
    if (review?.postId !== waiting?.postId) throw unavailable(1);
    if (namesNobody && review?.postId && (await postWasUsed(tx, review.postId)))
      return turnDown(tx, claim, 'post_reused');
    if (namesakes) await settleNamesakes(tx, oldName, namesakes);

    const named = namedOwner(body, review);
    // The post speaks for the owner only if the operator did not name somebody else.
    const isAuthor =
      'xHandle' in named && [review?.xHandle ?? null, today].some((name) => sameXHandle(name, named.xHandle));
    const asSubmitted = review && isAuthor ? { ...review, xHandle: today ?? named.xHandle } : null;
    const owner = asSubmitted ? { xHandle: asSubmitted.xHandle } : named;
    const overriding = await needsOverride(tx, asSubmitted, Boolean(oldName));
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
  { x_handle: typed, owner_name: name, team }: ApproveClaimRequest,
  review: Review | null,
): Completion['owner'] {
  if (team && (typed || name !== undefined)) throw invalidField('team');
  if (team) return { team };
  if (name !== undefined && (typed || !name.trim())) throw invalidField('owner_name');
  if (name) return { name };
  const xHandle = typed ? parseXHandle(typed) : review?.xHandle;
  if (!xHandle) throw invalidField('x_handle');
  return { xHandle };
}

/** The name that was checked may have changed hands while the claim waited. */
async function todaysAuthor({ x }: Context, review: Review | null, mustKnow: boolean): Promise<string | null> {
  if (!x || !review?.authorChecked || !review.postId) return null;
  const reading = await x.readPost(review.postId);
  if (reading.outcome === 'silent' && mustKnow) throw unavailable();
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
    agent_suspended: claim.agent.suspendedFor !== null,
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
