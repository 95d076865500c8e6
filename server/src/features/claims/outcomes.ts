import type { ClaimOutcome, TurnDown } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Tx } from '../../storage/db.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import { type EventInput, recordEvent } from '../audit/events.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { nameKeyOf, type OwnerName, ownersNamed } from '../owner-identity/names.ts';
import { slotsOf } from '../owner-identity/slots.ts';
import { teamWithRoom } from '../owner-identity/teams.ts';
import { keepPost } from '../posts/check-post.ts';
import { isInReview, type Review } from './claim.ts';
import type { LiveClaim } from './links.ts';

// The four ways in which a live claim moves on.

export async function turnDown(tx: Tx, claim: LiveClaim, reason: TurnDown): Promise<ClaimOutcome> {
  const { code, agent } = claim;
  const attemptsLeft = claim.attemptsLeft - 1;
  // The time in review did not count.
  const expiresAt = claim.expiresAt + (isInReview(claim) ? tx.now - claim.since : 0);
  const state = attemptsLeft > 0 ? 'open' : 'used_up';
  await tx.prisma.claim.update({
    where: { code },
    data: { state, since: tx.now, attemptsLeft, expiresAt, review: null },
  });
  await recordEvent(tx, { type: 'claim.turned_down', actor: 'vrai', agent, reason, data: { code } });
  return { state: attemptsLeft > 0 ? 'open' : 'rejected', reason, attempts_left: attemptsLeft };
}

export async function sendToReview(
  tx: Tx,
  claim: LiveClaim,
  review: Review,
  heldPostId: string | null = null,
): Promise<ClaimOutcome> {
  const { code, agent } = claim;
  if (await tx.prisma.claim.count({ where: { agentId: agent.id, state: 'in_review', code: { not: code } } })) {
    throw new Refusal('claim_in_review');
  }
  const since = isInReview(claim) ? claim.since : tx.now;
  await tx.prisma.claim.update({
    where: { code },
    data: { state: 'in_review', since, review: JSON.stringify(review), heldPostId },
  });
  await recordEvent(tx, { type: 'claim.in_review', actor: 'vrai', agent, reason: review.reason, data: { code } });
  return { state: 'in_review', reason: null, attempts_left: claim.attemptsLeft };
}

export async function reject(tx: Tx, { code, agent, attemptsLeft }: LiveClaim): Promise<ClaimOutcome> {
  await tx.prisma.claim.update({ where: { code }, data: { state: 'rejected', since: tx.now, review: null } });
  await recordEvent(tx, { type: 'claim.rejected', actor: 'operator', agent, data: { code } });
  return { state: 'rejected', reason: null, attempts_left: attemptsLeft };
}

export interface Completion extends Pick<EventInput, 'actor' | 'reason'> {
  owner: OwnerName;
  post: { id: string; authorChecked: boolean } | null;
}

export async function complete(
  context: Context,
  tx: Tx,
  claim: LiveClaim,
  completion: Completion,
): Promise<ClaimOutcome> {
  const { owner: named, post, actor, reason } = completion;
  const { code, agent } = claim;
  const team = 'team' in named ? named.team : null;
  const ownerId = team ? (await teamWithRoom(tx, team)).ownerId : await ownerWithRoom(context, tx, named);

  if (post) await keepPost(tx, post.id, ownerId, post.authorChecked);
  await tx.prisma.claim.deleteMany({ where: { agentId: agent.id } });
  await tx.prisma.agent.update({
    where: { id: agent.id },
    data: {
      ownerId,
      claimedAt: tx.now,
      unclaimedSince: null,
      firstClaimedAt: agent.firstClaimedAt ?? tx.now,
    },
  });
  await tx.prisma.activity.updateMany({ where: { agentId: agent.id }, data: { activeDays: 0 } });
  await agentsChanged(tx, [agent.id]);
  await scheduleOverdueCheck(tx, [agent.id]);
  await recordEvent(tx, { type: 'claim.completed', actor, agent: { ...agent, ownerId, team }, reason, data: { code } });
  return { state: 'completed', reason: null, attempts_left: claim.attemptsLeft };
}

/** The id of the owner who has this name, who is new if nobody has. */
async function ownerWithRoom(context: Context, tx: Tx, named: OwnerName): Promise<string> {
  const nameKey = nameKeyOf(named);
  await assertSlotFree(context, tx, nameKey);
  const xHandle = 'xHandle' in named ? named.xHandle : null;
  const owner =
    (await ownersNamed(tx, nameKey))[0] ??
    (await tx.prisma.owner.create({ data: { id: tx.newId('own'), xHandle, nameKey, createdAt: tx.now } }));
  return owner.id;
}

export async function assertSlotFree(context: Context, tx: Tx, nameKey: string): Promise<void> {
  const ownerIds = (await ownersNamed(tx, nameKey)).map(({ id }) => id);
  const { used, max } = await slotsOf(context, tx, ownerIds);
  if (used >= max) throw new Refusal('owner_limit_reached');
}
