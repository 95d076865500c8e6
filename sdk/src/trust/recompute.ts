import canonicalize from 'canonicalize';
import type { CallOptions, Vrai } from '../client/index.ts';
import type { CheckInRecord, Profile, Score, ScoreInputs, ScoreReport } from '../generated/schemas.ts';
import { computeScore, computeSignature, RECORD_DAYS } from '../rules/score.ts';
import { dayOf, fromTimestamp } from '../rules/time.ts';

/** `score` and `signature` do not follow from the inputs; the last three are inputs that the profile contradicts. */
export type ScoreDifference = 'no_score' | 'score' | 'signature' | 'claimed_at' | 'proofs' | 'daily_credit_s';

export interface ScoreCheck {
  matches: boolean;
  differences: ScoreDifference[];
  /** Null, as are the others, while the agent is unclaimed or suspended. */
  published: Score | null;
  recomputed: Score | null;
  inputs: ScoreInputs | null;
}

/** Works an agent's score out again from its published inputs, and holds those against its public profile. */
export async function recomputeScore(client: Vrai, agent: string, options?: CallOptions): Promise<ScoreCheck> {
  const fresh = { ...options, fresh: true };
  async function check(): Promise<ScoreCheck> {
    const report = await client.getScore(agent, fresh);
    return compare(report, await client.getAgent(report.agent_id, fresh));
  }
  const first = await check();
  // The score may have changed between the two reads, so only a difference that lasts is reported.
  return first.matches || !first.inputs ? first : check();
}

function compare({ score: published, inputs, signature }: ScoreReport, profile: Profile): ScoreCheck {
  if (!inputs) return { matches: false, differences: ['no_score'], published, recomputed: null, inputs };
  const recomputed = computeScore(inputs);
  const agrees: Partial<Record<ScoreDifference, boolean>> = {
    score: same(recomputed, published) && same(recomputed, profile.score),
    signature: computeSignature(inputs) === signature,
    claimed_at: inputs.claimed_at === profile.claimed_at,
    proofs: same(inputs.proofs.toSorted(), profile.proofs.map(({ type }) => type).toSorted()),
    daily_credit_s: creditAgrees(inputs, profile.heartbeats),
  };
  const differences = (Object.keys(agrees) as ScoreDifference[]).filter((name) => !agrees[name]);
  return { matches: differences.length === 0, differences, published, recomputed, inputs };
}

function same(one: unknown, other: unknown): boolean {
  return canonicalize(one) === canonicalize(other);
}

/** Over the days that both cover: the record moves on at midnight, and the score a little later. */
function creditAgrees(inputs: ScoreInputs, { daily }: CheckInRecord): boolean {
  const firstDay = dayOf(fromTimestamp(inputs.computed_at)) - RECORD_DAYS;
  const days = daily.flatMap(({ day, received, credit_s: recorded }) => {
    const scored = inputs.daily_credit_s[dayOf(fromTimestamp(day)) - firstDay];
    return scored === undefined ? [] : [{ received, recorded, scored }];
  });
  // An excused check-in that came after the scoring adds credit as far back as the check-in before it.
  const openFrom = days.findLastIndex(({ received }) => received > 0);
  return days.every(({ recorded, scored }, index) => (index < openFrom ? scored === recorded : scored <= recorded));
}
