import { type Claim as ClaimLink, toTimestamp } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { sameSecret } from '../../core/keyring.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Agent, Claim, Db } from '../../storage/db.ts';
import { isInReview, isOpen } from './claim.ts';

export type LiveClaim = Claim & { agent: Agent };

/** Derived, not stored: each check-in can hand it out again, and the database alone reveals none. */
function secretOf({ keyring }: Context, { code, agentId }: Claim): string {
  return code.slice('VRAI-'.length).replace('-', '') + keyring.hash('claim', `${agentId}:${code}`);
}

export function claimLink(context: Context, claim: Claim): ClaimLink {
  const url = `${context.publicUrl}/claim#${secretOf(context, claim)}`;
  return { url, code: claim.code, expires_at: toTimestamp(claim.expiresAt) };
}

/** An ended claim and an unknown one get the same answer. */
export async function liveClaim(db: Db, code: string, now: number): Promise<LiveClaim> {
  const claim = await db.prisma.claim.findUnique({ where: { code }, include: { agent: true } });
  if (!claim?.agent || !(isOpen(claim, now) || isInReview(claim))) throw new Refusal('link_expired');
  return claim;
}

export async function claimBehind(context: Context, secret: string, now: number): Promise<LiveClaim> {
  const [, first, second] = /^([0-9A-Z]{4})([0-9A-Z]{4})/.exec(secret) ?? refuse('link_expired');
  const claim = await liveClaim(context.store.read, `VRAI-${first}-${second}`, now);
  if (!sameSecret(secret, secretOf(context, claim))) throw new Refusal('link_expired');
  return claim;
}
