import type { ProofType, Score, ScoreInputs } from '../generated/schemas.ts';
import { DAY_S, dayOf, fromTimestamp } from './time.ts';

export const SCORE_METHOD = '0.2';

/** The complete days that the record shows and Reliability counts. */
export const RECORD_DAYS = 30;
export const ESTABLISHED_AFTER_DAYS = 14;
export const SUSPENSION_MEMORY_DAYS = 90;

export const CLAIM_POINTS = 100;
export const PROOF_POINTS: Record<ProofType, number> = { github: 40, wallet: 30, domain: 50, erc8004: 30 };
export const SUSPENSION_PENALTY = 50;
export const INTEGRITY_BASE = 100;
export const COMPONENT_MAX = {
  identity: 250,
  reliability: 150,
  track_record: 300,
  integrity: 150,
  ledger: 150,
} as const;
const BAND_WIDTH = 200;
export const SCORE_MAX = 1000;

/** The Vrai Score, method 0.2. The server calls this very function, so anyone can check its result. */
export function computeScore(inputs: ScoreInputs): Score {
  const points = {
    identity: inputs.proofs.reduce((sum, type) => sum + PROOF_POINTS[type], CLAIM_POINTS),
    reliability: reliability(inputs),
    track_record: null,
    integrity: integrity(inputs),
    ledger: null,
  };
  const value = points.identity + points.reliability + points.integrity;
  const bandMin = Math.min(value - (value % BAND_WIDTH), SCORE_MAX - BAND_WIDTH);
  return {
    value,
    max: SCORE_MAX,
    state: inputs.active_days >= ESTABLISHED_AFTER_DAYS ? 'established' : 'provisional',
    method_version: SCORE_METHOD,
    computed_at: inputs.computed_at,
    band: { min: bandMin, max: bandMin + BAND_WIDTH === SCORE_MAX ? SCORE_MAX : bandMin + BAND_WIDTH - 1 },
    components: (Object.keys(COMPONENT_MAX) as (keyof typeof COMPONENT_MAX)[]).map((name) => ({
      name,
      value: points[name],
      max: COMPONENT_MAX[name],
      active: points[name] !== null,
    })),
    active_days: Math.min(inputs.active_days, ESTABLISHED_AFTER_DAYS),
  };
}

/** One character a day: `-` before the claim, otherwise the day's coverage in tenths. */
export function computeSignature(inputs: ScoreInputs): string {
  const eligible = eligibleSeconds(inputs);
  return inputs.daily_credit_s
    .map((credit, index) => (eligible[index] ? Math.min(9, Math.floor((10 * credit) / DAY_S)) : '-'))
    .join('');
}

function reliability(inputs: ScoreInputs): number {
  const eligible = eligibleSeconds(inputs);
  const claimIndex = dayOf(fromTimestamp(inputs.claimed_at)) - firstDay(inputs);
  let credit = 0;
  let possible = 0;
  eligible.forEach((seconds, index) => {
    const earned = inputs.daily_credit_s[index] ?? 0;
    credit += index > claimIndex ? earned : Math.min(earned, seconds);
    possible += seconds;
  });
  // Dividing last keeps a half exact, so that it always rounds up.
  return Math.min(
    COMPONENT_MAX.reliability,
    Math.round((COMPONENT_MAX.reliability * credit) / Math.max(DAY_S, possible)),
  );
}

function integrity({ active_days: activeDays, suspensions }: ScoreInputs): number {
  const earned = Math.min(COMPONENT_MAX.integrity, INTEGRITY_BASE + Math.max(0, activeDays - ESTABLISHED_AFTER_DAYS));
  return Math.max(0, earned - SUSPENSION_PENALTY * suspensions);
}

function firstDay(inputs: ScoreInputs): number {
  return dayOf(fromTimestamp(inputs.computed_at)) - RECORD_DAYS;
}

/** For each day of the record, the seconds of it that lie after the claim. */
function eligibleSeconds(inputs: ScoreInputs): number[] {
  const firstDayLeft = (firstDay(inputs) + 1) * DAY_S - fromTimestamp(inputs.claimed_at);
  return inputs.daily_credit_s.map((_, index) => Math.max(0, Math.min(DAY_S, firstDayLeft + index * DAY_S)));
}
