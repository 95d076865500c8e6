import { type CountedCheckIn, excusedDeadlineAfter, type Period } from '@vrai/sdk/internal';
import type { Activity } from '../../storage/db.ts';
import { lastSuspensionOf, type WithSuspension, windowsWith } from './suspension.ts';

export type LastCheckIn = Pick<Activity, 'lastAt' | 'intervalS'>;

function countedCheckIn({ lastAt, intervalS }: LastCheckIn): CountedCheckIn {
  return { at: lastAt, intervalS };
}

/** Until when the agent is online. The score, the search and the alarms all go by this. */
export function deadlineOf(agent: WithSuspension, last: LastCheckIn, windows: Period[]): number {
  return excusedDeadlineAfter(countedCheckIn(last), windowsWith(lastSuspensionOf(agent), windows));
}

/** Whether the agent's next check-in should have come by now, and Vrai may be why it has not. */
export function isExcused(agent: WithSuspension, last: LastCheckIn, windows: Period[], now: number): boolean {
  if (now < last.lastAt + last.intervalS) return false;
  const deadline = deadlineOf(agent, last, windows);
  return now <= deadline && deadline > excusedDeadlineAfter(countedCheckIn(last), []);
}
