import { toTimestamp } from '@vrai/sdk';
import { mergePeriods } from '@vrai/sdk/internal';
import { indexBy } from '../../core/collections.ts';
import { batched } from '../../storage/batch.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';
import { deadlineOf } from './deadline.ts';

/** Both are null before the agent's first check-in. */
export interface Liveness {
  lastCheckInAt: number | null;
  deadline: number | null;
}

/** Calls that arrive together share one statement. */
export const readLiveness = batched(async (db: Db, agents: Pick<Agent, 'id' | 'lastSuspension'>[]) => {
  const ids = agents.map(({ id }) => id);
  const [rows, declared] = await db.bulk.selectAll(
    rowsOf('Activity', 'agentId', ids, ['agentId', 'lastAt', 'intervalS']),
    EVERY_WINDOW,
  );
  const activities = indexBy(rows, 'agentId');
  const windows = mergePeriods(declared);
  return agents.map((agent): Liveness => {
    const last = activities.get(agent.id);
    return { lastCheckInAt: last?.lastAt ?? null, deadline: last ? deadlineOf(agent, last, windows) : null };
  });
});

export function livenessView(
  { lastCheckInAt, deadline }: Liveness,
  now: number,
): { online: boolean; last_check_in_at: string | null } {
  return { online: now <= (deadline ?? 0), last_check_in_at: toTimestamp(lastCheckInAt) };
}
