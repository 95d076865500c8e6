import { refuse } from '../core/refusal.ts';
import { batched } from './batch.ts';
import { indexBy } from './bulk.ts';
import type { Activity, Agent, Db } from './db.ts';

// The reads behind the busiest calls, shared between the requests that arrive together.

type Lookup<Found> = (db: Db, key: string) => Promise<Found | undefined>;

function agentBy(column: 'id' | 'handle' | 'keyHash' | 'previousKeyHash'): Lookup<Agent> {
  return batched(async (db: Db, values: string[]) => {
    const found = indexBy(await db.bulk.select('Agent', column, values), column);
    return values.map((value) => found.get(value));
  });
}

const agentById = agentBy('id');
const agentByHandle = agentBy('handle');
const agentByCurrentKey = agentBy('keyHash');
const agentByPreviousKey = agentBy('previousKeyHash');

/** Takes an id or a handle; a handle never has an underscore. */
const findAgent: Lookup<Agent> = (db, ref) => (ref.includes('_') ? agentById : agentByHandle)(db, ref);

export const findAgentByKeyHash: Lookup<Agent> = async (db, keyHash) =>
  (await agentByCurrentKey(db, keyHash)) ?? agentByPreviousKey(db, keyHash);

export type ActivitySummary = Omit<Activity, 'replays'>;

export async function selectActivities(db: Db, agentIds: string[]): Promise<Map<string, ActivitySummary>> {
  const columns = ['agentId', 'lastAt', 'intervalS', 'activeDays', 'record'] as const;
  return indexBy(await db.bulk.select('Activity', 'agentId', agentIds, columns), 'agentId');
}

export const findActivity: Lookup<ActivitySummary> = batched(async (db: Db, agentIds: string[]) => {
  const found = await selectActivities(db, agentIds);
  return agentIds.map((id) => found.get(id));
});

export async function requireAgent(db: Db, ref: string): Promise<Agent> {
  return (await findAgent(db, ref)) ?? refuse('not_found');
}
