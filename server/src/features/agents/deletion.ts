import { DAY_S, type EventReason } from '@vrai/sdk';
import { dayOf, endOfWait, type Period } from '@vrai/sdk/internal';
import type { Agent, Claim, Tx } from '../../storage/db.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { type Actor, forgetEvents } from '../audit/events.ts';
import { awaitsSuccessor, isInReview } from '../claims/claim.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { voidTokens } from '../shield/revocations.ts';

const UNCLAIMED_LIFETIME_S = 7 * DAY_S;
const HANDLE_HELD_S = 90 * DAY_S;

/** When an unclaimed agent goes however much it checks in; never while a person is deciding its claim. */
export function lastChanceOf(agent: Agent, claims: Claim[], windows: Period[]): number {
  if (agent.unclaimedSince === null || claims.some(isInReview)) return Infinity;
  return endOfWait(agent.unclaimedSince, UNCLAIMED_LIFETIME_S, windows);
}

/** Why an agent is to be deleted now, if it is. */
export function deletionReason(
  agent: Agent,
  { claims, lastCheckInAt, windows }: { claims: Claim[]; lastCheckInAt: number | undefined; windows: Period[] },
  now: number,
): EventReason | null {
  const lastChance = lastChanceOf(agent, claims, windows);
  if (now >= lastChance) return 'never_claimed';
  if (lastChance === Infinity || awaitsSuccessor(claims)) return null;

  const reasonsToStay = claims
    .filter(({ state }) => state === 'open')
    .map(({ issuedAt, expiresAt }) => ({ from: issuedAt, until: expiresAt }));
  if (lastCheckInAt) reasonsToStay.push({ from: lastCheckInAt, until: (dayOf(lastCheckInAt) + 2) * DAY_S });
  return reasonsToStay.every(({ from, until }) => now >= endOfWait(from, until - from, windows)) ? 'idle' : null;
}

export async function removeAgent(tx: Tx, agent: Agent, actor: Actor, reason?: EventReason): Promise<void> {
  await tx.prisma.agent.deleteMany({ where: { id: agent.id } });
  // Links to a handle that people knew must not lead to a stranger straight away.
  if (agent.firstClaimedAt !== null) {
    const held = { handle: agent.handle, endsAt: tx.now + HANDLE_HELD_S };
    await tx.prisma.heldHandle.upsert({ where: { handle: held.handle }, create: held, update: held });
  }
  await agentsChanged(tx, [agent.id]);
  await voidTokens(tx, agent);
  await forgetEvents(tx, agent.id);
  await recordAndAlert(tx, { type: 'agent.deleted', actor, agent, reason });
}
