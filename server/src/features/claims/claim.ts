import { DAY_S, HOUR_S, MINUTE_S, type ReviewReason } from '@vrai/sdk';
import { newClaimCode } from '../../core/ids.ts';
import type { Claim } from '../../storage/db.ts';

// The life of a claim, as pure rules over the claims of one agent.

const LIFETIME_S = 48 * HOUR_S;
const ATTEMPTS = 10;
const OVERLAP_S = 15 * MINUTE_S;
const WAIT_AFTER: Record<string, number> = { used_up: HOUR_S, rejected: DAY_S };

/** As stored in `Claim.review`. */
export interface Review {
  reason: ReviewReason;
  postId: string | null;
  xHandle: string | null;
  /** X confirmed that `xHandle` wrote the post; otherwise it was only typed. */
  authorChecked: boolean;
  /** X could not show that the claimant is the owner who is on record under that name, if there is one. */
  ownerInDoubt?: boolean;
}

export function newClaim(agentId: string, now: number): Claim {
  return {
    code: newClaimCode(),
    agentId,
    state: 'open',
    since: now,
    issuedAt: now,
    expiresAt: now + LIFETIME_S,
    attemptsLeft: ATTEMPTS,
    review: null,
    heldPostId: null,
  };
}

export function isOpen(claim: Claim, now: number): boolean {
  return claim.state === 'open' && now < claim.expiresAt;
}

export function isInReview(claim: Claim): boolean {
  return claim.state === 'in_review';
}

export function reviewOf(claim: Claim): Review | null {
  return isInReview(claim) && claim.review ? JSON.parse(claim.review) : null;
}

export function newestOpen(claims: Claim[], now: number): Claim | undefined {
  return claims.filter((claim) => isOpen(claim, now)).sort((a, b) => b.issuedAt - a.issuedAt)[0];
}

export function successorIsDue(claims: Claim[], now: number): boolean {
  return claims.every((claim) => now >= successorTimeOf(claim));
}

/** Whether the next claim is held back by one that was used up or rejected, rather than by one that ran out. */
export function awaitsSuccessor(claims: Claim[]): boolean {
  return claims.some((claim) => claim.state in WAIT_AFTER && successorIsDue(claims, successorTimeOf(claim)));
}

export function successorTimeOf(claim: Claim): number {
  if (isInReview(claim)) return Infinity;
  const wait = WAIT_AFTER[claim.state];
  return wait ? claim.since + wait : claim.expiresAt - OVERLAP_S;
}
