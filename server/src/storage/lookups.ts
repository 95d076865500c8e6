import { indexBy } from '../core/collections.ts';
import { refuse } from '../core/refusal.ts';
import { batched } from './batch.ts';
import type { Agent, Db, TeamToken } from './db.ts';
import type { Storage } from './store.ts';

// The statements behind the busiest calls, shared between the requests that arrive together.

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

/** Tells an id from a handle, which never has an underscore. */
export const isAgentId = (ref: string): boolean => ref.includes('_');

const findAgent: Lookup<Agent> = (db, ref) => (isAgentId(ref) ? agentById : agentByHandle)(db, ref);

export const findAgentByKeyHash: Lookup<Agent> = async (db, keyHash) =>
  (await agentByCurrentKey(db, keyHash)) ?? agentByPreviousKey(db, keyHash);

export async function requireAgent(db: Db, ref: string): Promise<Agent> {
  return (await findAgent(db, ref)) ?? refuse('not_found');
}

/** A key that has been used did arrive, so the request that issued it may no longer be repeated. */
export const noteFirstUse = batched(async (store: Storage, keyHashes: string[]): Promise<undefined[]> => {
  const used = keyHashes.map((keyHash) => ({ keyHash, retryHash: null }));
  await store.writeKeepingCache((tx) => tx.bulk.update('Agent', 'keyHash', used));
  return [];
});

export const findTeamToken: Lookup<TeamToken> = batched(async (db: Db, hashes: string[]) => {
  const found = indexBy(await db.bulk.select('TeamToken', 'hash', hashes), 'hash');
  return hashes.map((hash) => found.get(hash));
});

export const noteTokenUse = batched(async (store: Storage, ids: string[]): Promise<undefined[]> => {
  await store.writeKeepingCache(({ prisma, now }) =>
    prisma.teamToken.updateMany({ where: { id: { in: [...new Set(ids)] } }, data: { lastUsedAt: now } }),
  );
  return [];
});
