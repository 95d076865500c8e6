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
  authorChecked: boolean;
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
  return claims.every((claim) => {
    if (isInReview(claim)) return false;
    const wait = WAIT_AFTER[claim.state];
    return now >= (wait ? claim.since + wait : claim.expiresAt - OVERLAP_S);
  });
}

export function awaitsSuccessor(claims: Claim[]): boolean {
  return claims.some(({ state, since }) => WAIT_AFTER[state] && claims.every(({ issuedAt }) => issuedAt <= since));
}
