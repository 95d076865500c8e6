import { mergePeriods, type Period } from '@vrai/sdk/internal';
import { indexBy } from '../../core/collections.ts';
import { batched } from '../../storage/batch.ts';
import type { BulkReader } from '../../storage/bulk.ts';
import type { Db } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';
import { type LivenessAgent, type LivenessState, livenessAt, type Signs } from './liveness.ts';

/** The signs of life of these agents, in their order, with one statement. */
export async function readSigns<Agent extends LivenessAgent>(
  bulk: BulkReader,
  agents: Agent[],
): Promise<{ signs: (Signs & { agent: Agent })[]; windows: Period[] }> {
  const ids = agents.map(({ id }) => id);
  const [activityRows, presenceRows, declared] = await bulk.selectAll(
    rowsOf('Activity', 'agentId', ids, ['agentId', 'lastAt', 'intervalS', 'onlineSince']),
    rowsOf('Presence', 'agentId', ids),
    EVERY_WINDOW,
  );
  const activities = indexBy(activityRows, 'agentId');
  const presences = indexBy(presenceRows, 'agentId');
  return {
    signs: agents.map((agent) => ({ agent, last: activities.get(agent.id), presence: presences.get(agent.id) })),
    windows: mergePeriods(declared),
  };
}

/** The same, with the windows beside each agent's signs. */
export async function signsOfEach<Agent extends LivenessAgent>(
  db: Db,
  agents: Agent[],
): Promise<{ signs: Signs & { agent: Agent }; windows: Period[] }[]> {
  const { signs, windows } = await readSigns(db.bulk, agents);
  return signs.map((each) => ({ signs: each, windows }));
}

const readTogether = batched(signsOfEach<LivenessAgent>);

/** Calls that arrive together share one statement. */
export async function readLiveness(db: Db, agent: LivenessAgent, now: number): Promise<LivenessState> {
  const { signs, windows } = await readTogether(db, agent);
  return livenessAt(signs, windows, now);
}
