import type { Module, ProofType, Score, ScoreInputs, Voices } from '../generated/schemas.ts';
import { DAY_S, dayOf, fromTimestamp } from './time.ts';

export const SCORE_METHOD = '0.2';
/** Method 0.2, and the components of the open modules. */
export const SCORE_METHOD_WITH_RATINGS = '0.3';

/** The complete days that the record shows and Reliability counts. */
export const RECORD_DAYS = 30;
export const ESTABLISHED_AFTER_DAYS = 14;
export const SUSPENSION_MEMORY_DAYS = 90;
/** The complete days whose grades count. */
export const GRADE_MEMORY_DAYS = 90;
/** It takes this many unvouched owners to weigh as much as one vouched owner, and no number of them weighs more. */
export const OWNERS_IN_ONE_VOICE = 10;
/** Every agent starts as if this many owners had nothing good to say, so that a few voices cannot earn it all. */
export const DOUBT_WEIGHT = 3;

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

/** The Vrai Score. The server calls this very function, so anyone can check its result. */
export function computeScore(inputs: ScoreInputs): Score {
  const trackRecord = inputs.track_record ? weigh(inputs.track_record, COMPONENT_MAX.track_record) : null;
  const points = {
    identity: inputs.proofs.reduce((sum, type) => sum + PROOF_POINTS[type], CLAIM_POINTS),
    reliability: reliability(inputs),
    track_record: trackRecord,
    integrity: integrity(inputs),
    // Poor work earns nothing by being well recorded.
    ledger: inputs.ledger
      ? Math.min(weigh(inputs.ledger, COMPONENT_MAX.ledger), Math.round((trackRecord ?? 0) / 2))
      : null,
  };
  const value = points.identity + points.reliability + points.integrity + (trackRecord ?? 0) + (points.ledger ?? 0);
  const bandMin = Math.min(value - (value % BAND_WIDTH), SCORE_MAX - BAND_WIDTH);
  return {
    value,
    max: SCORE_MAX,
    state: inputs.active_days >= ESTABLISHED_AFTER_DAYS ? 'established' : 'provisional',
    method_version: methodOf(inputs),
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

export function methodOf(inputs: Pick<ScoreInputs, 'track_record'>): Score['method_version'] {
  return inputs.track_record ? SCORE_METHOD_WITH_RATINGS : SCORE_METHOD;
}

/** The points that exist on a server where these modules are open. */
export function scoreCeiling(modules: Module[]): number {
  const { track_record: trackRecord, ledger } = COMPONENT_MAX;
  return SCORE_MAX - (modules.includes('ratings') ? 0 : trackRecord) - (modules.includes('ledger') ? 0 : ledger);
}

/** One character a day: `-` before the claim, otherwise the day's coverage in tenths. */
export function computeSignature(inputs: ScoreInputs): string {
  const eligible = eligibleSeconds(inputs);
  return inputs.daily_credit_s
    .map((credit, index) => (eligible[index] ? Math.min(9, Math.floor((10 * credit) / DAY_S)) : '-'))
    .join('');
}

/** Each vouched owner is a voice, and all the others together are at most one more. */
function weigh(voices: Voices, max: number): number {
  const shareOfEach = 1 / Math.max(OWNERS_IN_ONE_VOICE, voices.other_owners);
  const said = voices.vouched_sum + voices.other_sum * shareOfEach;
  const weight = voices.vouched_owners + voices.other_owners * shareOfEach;
  // The sums are decimals, and an exact half must still round up.
  return Math.round((max * said) / (weight + DOUBT_WEIGHT) + 1e-9);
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
