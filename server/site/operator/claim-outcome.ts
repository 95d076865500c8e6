import type { QueuedClaim, Vrai } from '@vrai/sdk';
import { isUnanswered, refusalOf, unless } from '../lib/errors.ts';
import type { Result } from '../lib/results.ts';
import { ownerName } from './names.tsx';

/** Names the owner that the agent has now. Null if it has none. */
export async function claimedBy(api: Vrai, { agent_id: id }: QueuedClaim): Promise<string | null> {
  const ownerId = (await unless(api.inspectAgent(id), 'not_found'))?.owner_id;
  return ownerId ? ownerName((await api.inspectOwner(ownerId)).owner) : null;
}

/** After a lost answer, or a decision in another tab, says how the claim ended. Any other failure is thrown on. */
export async function howItEnded(api: Vrai, claim: QueuedClaim, error: unknown): Promise<Result> {
  const isLost = isUnanswered(error);
  if (!isLost && refusalOf(error)?.code !== 'link_expired') throw error;
  for (const state of ['open', 'in_review'] as const) {
    if ((await api.listClaims({ state, q: claim.code })).claims.length > 0) throw error;
  }
  const owner = await claimedBy(api, claim);
  const cause = isLost ? 'The answer was lost.' : 'This claim no longer waited, so nothing was changed.';
  const outcome = owner
    ? `${claim.handle} is claimed by ${owner}.`
    : `The claim of ${claim.handle} was rejected or has ended.`;
  return { tone: 'warn', text: `${cause} ${outcome}` };
}
