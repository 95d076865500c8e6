import { DAY_S, dayOf, HOUR_S } from './time.ts';
import type { Period } from './windows.ts';

export const CHECK_IN_INTERVAL_S: 3600 = HOUR_S;
export const BUSY_CHECK_IN_INTERVAL_S = 7200;
export const CHECK_IN_GRACE_S = 600;
export const MIN_CHECK_IN_GAP_S = 1200;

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

/** The last moment at which the next check-in is on time, once windows have moved the deadline. */
function excusedDeadlineAfter(previous: CountedCheckIn, windows: readonly Period[]): number {
  const deadline = deadlineAfter(previous);
  const moments = [previous.at + previous.intervalS, deadline];
  const excusing = windows.filter(({ startsAt, endsAt }) => moments.some((at) => at >= startsAt && at <= endsAt));
  return Math.max(deadline, ...excusing.map(({ endsAt }) => endsAt + previous.intervalS));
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
