import { DAY_S, dayOf, HOUR_S, MINUTE_S } from './time.ts';
import type { Period } from './windows.ts';

export const CHECK_IN_INTERVAL_S: 3600 = HOUR_S;
export const BUSY_CHECK_IN_INTERVAL_S = 7200;
export const CHECK_IN_GRACE_S = 600;
export const MIN_CHECK_IN_GAP_S = 1200;
/** How far from its fixed minute an agent's try may come. */
const TIMER_DRIFT_S = MINUTE_S;

/** A counted check-in, and the interval that its answer asked for. */
export interface CountedCheckIn {
  at: number;
  intervalS: number;
}

export interface CheckInVerdict {
  onTime: boolean;
  credits: { day: number; seconds: number }[];
}

export function deadlineAfter({ at, intervalS }: CountedCheckIn): number {
  return at + intervalS + CHECK_IN_GRACE_S;
}

/**
 * The last moment at which the next check-in is on time. A window between its expected moment and its deadline moves
 * that to one interval after the window. A further window moves it again only if it covers the agent's next try.
 */
export function excusedDeadlineAfter(previous: CountedCheckIn, windows: readonly Period[]): number {
  const { at, intervalS } = previous;
  const expected = at + intervalS;
  const deadline = deadlineAfter(previous);
  let excusedUntil = deadline;
  let nextTry: number | undefined;
  for (const { startsAt, endsAt } of windows) {
    const overlaps = (from: number, to: number): boolean => startsAt <= to && endsAt >= from;
    if (overlaps(expected, deadline) || (nextTry && overlaps(nextTry - TIMER_DRIFT_S, nextTry + TIMER_DRIFT_S))) {
      excusedUntil = endsAt + intervalS;
      nextTry = excusedUntil - ((endsAt - expected) % intervalS);
    }
  }
  return excusedUntil;
}

/** Whether a check-in is on time, and the credit that it earns on each day. */
export function judgeCheckIn(previous: CountedCheckIn | null, now: number, windows: readonly Period[]): CheckInVerdict {
  if (!previous) return { onTime: true, credits: [] };
  if (now <= deadlineAfter(previous)) {
    return { onTime: true, credits: [{ day: dayOf(now), seconds: now - previous.at }] };
  }
  if (now > excusedDeadlineAfter(previous, windows)) return { onTime: false, credits: [] };

  const credits = [];
  for (let day = dayOf(previous.at); day <= dayOf(now); day++) {
    credits.push({ day, seconds: Math.min(now, (day + 1) * DAY_S) - Math.max(previous.at, day * DAY_S) });
  }
  return { onTime: true, credits };
}
