import {
  computeScore,
  DAY_S,
  fromTimestamp,
  MINUTE_S,
  type Module,
  methodOf,
  type ProofType,
  SUSPENSION_MEMORY_DAYS,
  toTimestamp,
} from '@vrai/sdk';
import { dayOf, type Period } from '@vrai/sdk/internal';
import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import type { Activity, Agent } from '../../storage/db.ts';
import { completeDays } from '../grades/counts.ts';
import { heardIn, sumOf, type Voice } from '../grades/voices.ts';
import { dailyCredit } from '../liveness/check-in-record.ts';
import { isExcused } from '../liveness/deadline.ts';
import type { StoredScoreInputs } from '../views/agent.ts';

const DUE_AFTER_MIDNIGHT_S = 5 * MINUTE_S;

export interface ScoreFacts {
  agent: Pick<Agent, 'claimedAt' | 'suspensions' | 'suspendedFor' | 'lastSuspension' | 'scoreInputs'>;
  proofs: ProofType[];
  modules: Module[];
  voices: Voice[];
  activity: Omit<Activity, 'replays' | 'onlineSince'> | undefined;
}

/** The day whose daily scoring is the latest to have fallen due. */
export function scoringDay(now: number): number {
  return dayOf(now - DUE_AFTER_MIDNIGHT_S);
}

/** What `Agent.scoreInputs` should hold now. A score is stored as its inputs, so the two can never disagree. */
export function currentScoreInputs(facts: ScoreFacts, windows: Period[], now: number): string | null {
  const { agent, activity } = facts;
  if (agent.claimedAt === null) return null;
  const stored: StoredScoreInputs | null = JSON.parse(agent.scoreInputs ?? 'null');
  // A suspended agent shows no score, and gets this one back if the suspension is overturned.
  if (stored && agent.suspendedFor) return agent.scoreInputs;
  const isToday = stored && scoringDay(fromTimestamp(stored.computed_at)) >= scoringDay(now);
  if (isToday && !isContradicted(stored, facts, now)) return agent.scoreInputs;

  const fresh = gather(facts, now);
  if (!activity || !isExcused(agent, activity, windows, now)) return JSON.stringify(fresh);
  // The credit for a gap that Vrai caused comes with the agent's next check-in. Until then it must not be missed.
  const holds = stored && !isContradicted(stored, facts, now);
  const beforeGap = holds ? stored : gather(facts, Math.max(activity.lastAt, agent.claimedAt));
  return JSON.stringify(computeScore(fresh).value < computeScore(beforeGap).value ? beforeGap : fresh);
}

/** Whether the facts now tell another story about the moment at which the inputs were gathered. */
function isContradicted(stored: StoredScoreInputs, facts: ScoreFacts, now: number): boolean {
  const computedAt = fromTimestamp(stored.computed_at);
  // Active days only grow, and the record drops its oldest day when the next one begins.
  const essence = ({ method = '0.2', claimed_at, proofs, suspensions, ...others }: StoredScoreInputs): string =>
    JSON.stringify([
      method,
      claimed_at,
      proofs,
      suspensions,
      others.daily_credit_s.slice(1),
      others.track_record,
      others.ledger,
    ]);
  return computedAt > now + CLOCK_TOLERANCE_S || essence(stored) !== essence(gather(facts, computedAt));
}

function gather({ agent, proofs, activity, modules, voices }: ScoreFacts, now: number): StoredScoreInputs {
  const heard = heardIn(completeDays(now), voices);
  const track_record = modules.includes('ratings') ? sumOf('good', heard) : undefined;
  const suspendedAt: number[] = JSON.parse(agent.suspensions);
  return {
    method: methodOf({ track_record }),
    computed_at: toTimestamp(now),
    claimed_at: toTimestamp(agent.claimedAt as number),
    proofs,
    daily_credit_s: dailyCredit(activity?.record, dayOf(now)),
    active_days: activity?.activeDays ?? 0,
    suspensions: suspendedAt.filter((at) => now - at < SUSPENSION_MEMORY_DAYS * DAY_S).length,
    track_record,
    ledger: modules.includes('ledger') ? sumOf('agreed', heard) : undefined,
  };
}
