import { DAY_S, type Notice, SKILL_VERSION, toTimestamp } from '@vrai/sdk';
import type { Period } from '@vrai/sdk/internal';
import { isClaimed } from '../../access/agents.ts';
import type { Call } from '../../call.ts';
import type { Agent, Claim, Recovery } from '../../storage/db.ts';
import { lastChanceOf } from '../agents/deletion.ts';
import { isInReview, successorTimeOf } from '../claims/claim.ts';
import { needsReview } from '../claims/handles.ts';
import { earliestSignIn } from '../recovery/wait.ts';
import { isOutdated } from './skill-version.ts';

const DELETION_WARNING_S = 2 * DAY_S;

interface Situation {
  claims: Claim[];
  recoveries: Recovery[];
  windows: Period[];
  now: number;
}

export function noticesFor(
  agent: Agent,
  { body, viewer }: Call<'checkIn'>,
  { claims, recoveries, windows, now }: Situation,
): Notice[] {
  const notices: Notice[] = [];
  if (viewer.keyHash !== agent.keyHash)
    notices.push({ code: 'key_expiring', expires_at: toTimestamp(agent.previousKeyEndsAt as number) });
  if (isOutdated(body.skill_version)) notices.push({ code: 'skill_update_available', version: SKILL_VERSION });

  if (claims.some(isInReview)) notices.push({ code: 'claim_in_review' });
  else if (!isClaimed(agent) && needsReview(agent.handle)) notices.push({ code: 'claim_needs_review' });

  // It stays among the agent's claims after its successor has come.
  const rejected = claims.find((claim) => claim.state === 'rejected' && now < successorTimeOf(claim));
  if (rejected) notices.push({ code: 'claim_rejected', at: toTimestamp(successorTimeOf(rejected)) });

  const deletionAt = lastChanceOf(agent, claims, windows);
  if (deletionAt - now <= DELETION_WARNING_S) notices.push({ code: 'deletion_scheduled', at: toTimestamp(deletionAt) });
  if (agent.textHiddenAt !== null) notices.push({ code: 'description_hidden' });

  const signInAt = earliestSignIn(
    recoveries.filter(({ ownerId }) => ownerId === agent.ownerId),
    windows,
  );
  if (signInAt !== null) notices.push({ code: 'recovery_pending', at: toTimestamp(signInAt) });
  return notices;
}
