import { type Alert, CHECK_IN_INTERVAL_S, MINUTE_S } from '@vrai/sdk';
import { excusedDeadlineAfter, type Period } from '@vrai/sdk/internal';
import { livenessAt, type Signs } from '../liveness/liveness.ts';

/** An instance that restarts, or an agent that comes out of a pause, has this long before the alarm. */
const COMEBACK_S = MINUTE_S;
/** The window that excuses an agent can be removed. */
const EXCUSED_CHECK_EVERY_S = 5 * MINUTE_S;

export interface Finding {
  alert?: Extract<Alert['type'], 'agent.overdue' | 'agent.never_checked_in' | 'agent.recovered'>;
  /** Set when the agent's `overdueAt` has to change. */
  overdueAt?: number | null;
  /** When there can next be something to tell, unless a change asks for a check before. */
  nextCheckAt: number;
}

/** What to tell an agent's owner now. `overdueAt` is when they were told of a silence that has not ended since. */
export function examine(signs: Signs, overdueAt: number | null, windows: Period[], now: number): Finding {
  const { liveness, leasesEndAt, lastCheckInAt } = livenessAt(signs, windows, now);
  const hasCheckedIn = overdueAt !== null && (lastCheckInAt ?? 0) >= overdueAt;
  // Otherwise the job would take that check-in for a return on every run.
  const stillSilent = hasCheckedIn ? { overdueAt: (lastCheckInAt as number) + 1 } : {};
  if (liveness === 'paused') {
    const { pausedUntil } = signs.agent;
    return { ...stillSilent, nextCheckAt: pausedUntil && pausedUntil > now ? pausedUntil : Infinity };
  }
  const alarmAt = alarmTime(signs, windows, now);
  const unexcusedAt = alarmTime(signs, [], now);
  const nextCheckAt =
    now <= unexcusedAt ? unexcusedAt + 1 : Math.min(now + EXCUSED_CHECK_EVERY_S, Math.max(now, alarmAt) + 1);

  if (overdueAt !== null) {
    // A window alone can make an agent online again, which is no sign of life.
    const isBack = liveness === 'online' && (hasCheckedIn || leasesEndAt !== undefined);
    return isBack
      ? { alert: 'agent.recovered', overdueAt: null, nextCheckAt }
      : { ...stillSilent, nextCheckAt: Infinity };
  }
  if (now <= alarmAt) return { nextCheckAt };
  return {
    alert: liveness === 'never' ? 'agent.never_checked_in' : 'agent.overdue',
    overdueAt: now,
    nextCheckAt: Infinity,
  };
}

function alarmTime(signs: Signs, windows: Period[], now: number): number {
  const { claimedAt, pausedUntil } = signs.agent;
  const { deadline, leasesEndAt } = livenessAt(signs, windows, now);
  const silentFrom =
    leasesEndAt === undefined
      ? (deadline ?? excusedDeadlineAfter({ at: claimedAt ?? now, intervalS: CHECK_IN_INTERVAL_S }, windows))
      : leasesEndAt + COMEBACK_S;
  return Math.max(silentFrom, (pausedUntil ?? 0) + COMEBACK_S);
}
