import { type Liveness, toTimestamp } from '@vrai/sdk';
import type { Period } from '@vrai/sdk/internal';
import type { Activity, Agent } from '../../storage/db.ts';
import { deadlineOf, type LastCheckIn } from './deadline.ts';
import { type PresenceFacts, presentUntil } from './leases.ts';

export const LIVENESS_COLUMNS = [
  'id',
  'createdAt',
  'claimedAt',
  'lastSuspension',
  'pausedAt',
  'pausedUntil',
  'maintenanceSince',
] as const;

export type LivenessAgent = Pick<Agent, (typeof LIVENESS_COLUMNS)[number]>;

/** Everything that decides whether one agent is alive, apart from the windows. */
export interface Signs {
  agent: Omit<LivenessAgent, 'id'>;
  last: (LastCheckIn & Partial<Pick<Activity, 'onlineSince'>>) | undefined;
  presence: PresenceFacts | undefined;
}

export interface LivenessState {
  liveness: Liveness;
  since: number;
  lastCheckInAt: number | null;
  /** Of the next check-in. */
  deadline: number | null;
  /** Set while leases decide: when the last of them ends or ended. */
  leasesEndAt: number | undefined;
}

/** The one rule for the API, the search, policies, alerts and pages: a pause first, then leases, then check-ins. */
export function livenessAt({ agent, last, presence }: Signs, windows: Period[], now: number): LivenessState {
  const deadline = last ? deadlineOf(agent, last, windows) : null;
  const leasesEndAt = presentUntil(presence, windows, now);
  const state = (liveness: Liveness, since: number): LivenessState => {
    // Whatever follows a pause began no earlier than its end.
    const resumedAt = liveness === 'paused' ? 0 : (agent.pausedUntil ?? 0);
    return { liveness, since: Math.max(since, resumedAt), lastCheckInAt: last?.lastAt ?? null, deadline, leasesEndAt };
  };

  if (now < (agent.pausedUntil ?? 0)) return state('paused', agent.pausedAt ?? now);
  if (agent.maintenanceSince !== null) return state('paused', agent.maintenanceSince);
  if (presence && leasesEndAt !== undefined) {
    return now < leasesEndAt ? state('online', presence.onlineSince) : state('offline', leasesEndAt);
  }
  if (!last || deadline === null) return state('never', agent.claimedAt ?? agent.createdAt);
  return now <= deadline ? state('online', last.onlineSince ?? last.lastAt) : state('offline', deadline);
}

export function livenessView(state: LivenessState): { online: boolean; last_check_in_at: string | null } {
  return { online: state.liveness === 'online', last_check_in_at: toTimestamp(state.lastCheckInAt) };
}
