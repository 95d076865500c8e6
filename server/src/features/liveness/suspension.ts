import { type CountedCheckIn, mergePeriods, type Period } from '@vrai/sdk/internal';
import type { Agent } from '../../storage/db.ts';

/** As stored in `Agent.lastSuspension`: what it takes to undo the suspension's effect on the check-in record. */
export interface Suspension {
  startsAt: number;
  /** Null while it lasts. */
  endsAt: number | null;
  overturned: boolean;
  /** The first check-in after it, if that was judged late. */
  lateReturn?: { previous: CountedCheckIn; at: number };
}

export type WithSuspension = Pick<Agent, 'lastSuspension'>;

export function lastSuspensionOf({ lastSuspension }: WithSuspension): Suspension | null {
  return lastSuspension ? JSON.parse(lastSuspension) : null;
}

/** An overturned suspension is a window for that agent alone. */
export function windowsWith(suspension: Suspension | null, windows: Period[]): Period[] {
  if (!suspension?.overturned || suspension.endsAt === null) return windows;
  return mergePeriods([...windows, { startsAt: suspension.startsAt, endsAt: suspension.endsAt }]);
}
