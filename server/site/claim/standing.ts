import type { ClaimDetails, Profile, ReviewReason, Service, Staff } from '@vrai/sdk';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { readStaff } from '../lib/staff.ts';
import { type ClaimMemory, recallClaim, rememberClaim } from './memory.ts';

export interface Live {
  is: 'live';
  claim: ClaimDetails;
  reviewReason: ReviewReason | null;
  staff: Staff | null;
}

export interface Ended {
  is: 'ended';
  memory: ClaimMemory & { endedBy: number };
  /** Null once the agent is deleted. */
  profile: Profile | null;
  team: string | null;
  staff: Staff | null;
}

export type Standing = Live | Ended | { is: 'unknown' } | { is: 'private' };

/** Each lookup of an ended link uses up one of the visitor's attempts of the hour, so none is repeated. */
const endedLinks = new Set<string>();

export async function readStanding(secret: string, service: Service, now: number): Promise<Standing> {
  const staff = await readStaff();
  if (!staff && service.access === 'private') return { is: 'private' };

  const live = endedLinks.has(secret) ? null : await unless(readLive(secret), 'link_expired', 'invalid_field');
  if (live) return { is: 'live', ...live, staff };
  endedLinks.add(secret);

  const memory = recallClaim(secret);
  if (!memory) return { is: 'unknown' };
  const endedBy = memory.endedBy ?? now;
  rememberClaim(secret, { endedBy });
  const profile = await unless(client().getAgent(memory.handle), 'not_found');
  const team = profile?.claimed && !profile.owner_x ? (await client().getStatus(memory.handle)).team : null;
  return { is: 'ended', memory: { ...memory, endedBy }, profile, team, staff };
}

async function readLive(secret: string): Promise<Pick<Live, 'claim' | 'reviewReason'>> {
  const claim = await client().lookupClaim({ secret });
  rememberClaim(secret, { handle: claim.handle, expiresAt: claim.expires_at, state: claim.state });
  const review = claim.state === 'in_review' ? await client().lookupClaimReview({ secret }) : null;
  return { claim, reviewReason: review?.reason ?? null };
}
