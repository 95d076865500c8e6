import { DAY_S, dayOf, type ScoreInputs, SUSPENSION_MEMORY_DAYS, toTimestamp } from '@vrai/sdk';
import type { Agent } from '../../storage/db.ts';
import type { ActivitySummary } from '../../storage/lookups.ts';
import { dailyCredit } from './record.ts';
import { proofsOf } from './views.ts';

export function recentSuspensions(agent: Pick<Agent, 'suspensions'>, now: number): number[] {
  return (JSON.parse(agent.suspensions) as number[]).filter((at) => now - at < SUSPENSION_MEMORY_DAYS * DAY_S);
}

/** What `Agent.scoreInputs` should hold now. A score is stored as its inputs, so the two can never disagree. */
export function gatherScoreInputs(
  agent: Pick<Agent, 'claimedAt' | 'proofs' | 'suspensions'>,
  activity: ActivitySummary | undefined,
  now: number,
): string | null {
  if (agent.claimedAt === null) return null;
  return JSON.stringify({
    computed_at: toTimestamp(now),
    claimed_at: toTimestamp(agent.claimedAt),
    proofs: proofsOf(agent).map(({ type }) => type),
    daily_credit_s: dailyCredit(activity?.record, dayOf(now)),
    active_days: activity?.activeDays ?? 0,
    suspensions: recentSuspensions(agent, now).length,
  } satisfies ScoreInputs);
}
