import type { CallOptions, Vrai, VraiError } from '../client/index.ts';
import type { CheckIn } from '../generated/schemas.ts';
import { CHECK_IN_INTERVAL_S, MIN_CHECK_IN_GAP_S } from '../rules/check-in-timing.ts';
import { SKILL_VERSION } from '../rules/protocol.ts';
import { fromTimestamp, toTimestamp } from '../rules/time.ts';
import { secondsOn } from './clock.ts';
import type { Scheduled } from './scheduler.ts';

export interface CheckInResult extends CheckIn {
  /** Another replica had just checked in, and got the notices. The claim and the score are from the agent's record. */
  already_made?: true;
}

/** Stands in for the answer that another replica got. */
export async function alreadyMade(
  client: Vrai,
  { retryAfterS }: VraiError<'heartbeat_too_soon'>,
  { now, ...options }: CallOptions & { now: number },
): Promise<CheckInResult> {
  const { claimed, claim, score } = await client.getMe(options);
  return {
    already_made: true,
    claimed,
    claim,
    score: score && { value: score.value, state: score.state },
    next_heartbeat_s: CHECK_IN_INTERVAL_S,
    skill: { version: SKILL_VERSION, update_required: false },
    jobs: [],
    shield_feed: { since: toTimestamp(now + retryAfterS - MIN_CHECK_IN_GAP_S), added: [], removed: [] },
    notices: [],
  };
}

/**
 * Takes up the schedule of a replica that has just checked in. Trying would do the same, but replicas in a crash loop
 * would use up the agent's 60 tries an hour, and lock it out.
 */
export async function joinReplicas(
  { client, handle, clock, schedule }: Scheduled,
  signal?: AbortSignal,
): Promise<void> {
  const score = await client
    .getScore(handle, { signal, fresh: true, maxRetries: 0, timeoutMs: 4000 })
    .catch(() => undefined);
  const at = score?.last_check_in_at ? fromTimestamp(score.last_check_in_at) : -Infinity;
  if (Math.abs(secondsOn(clock) - at) < MIN_CHECK_IN_GAP_S)
    await schedule.counted({ at, intervalS: CHECK_IN_INTERVAL_S });
}
