import { indexBy } from '../core/collections.ts';
import type { Keyring } from '../core/keyring.ts';
import { Refusal } from '../core/refusal.ts';
import { batched } from './batch.ts';
import type { Agent, Column, Db } from './db.ts';
import type { Storage } from './store.ts';

// The statements behind the busiest calls, shared between the requests that arrive together.

type Lookup<Found> = (db: Db, key: string) => Promise<Found | undefined>;

function agentByKey(column: 'keyHash' | 'previousKeyHash'): Lookup<Agent> {
  return batched(async (db: Db, hashes: string[]) => {
    const found = indexBy(await db.bulk.select('Agent', column, hashes), column);
    return hashes.map((hash) => found.get(hash));
  });
}

const agentByCurrentKey = agentByKey('keyHash');
const agentByPreviousKey = agentByKey('previousKeyHash');

export const findAgentByKeyHash: Lookup<Agent> = async (db, keyHash) =>
  (await agentByCurrentKey(db, keyHash)) ?? agentByPreviousKey(db, keyHash);

/** Tells an id from a handle, which never has an underscore. */
export const isAgentId = (ref: string): boolean => ref.includes('_');

/**
 * Makes a lookup by id or handle that refuses an unknown agent. `complete` gets all the agents of a batch, with the
 * columns named, and gives a result for each in their order.
 */
export function agentLookup<Found, Picked extends Column<'Agent'> = Column<'Agent'>>(
  complete: (db: Db, agents: Pick<Agent, Picked | 'id' | 'handle'>[]) => Found[] | Promise<Found[]>,
  columns?: readonly Picked[],
): (db: Db, ref: string) => Promise<Found> {
  const picked = columns && [...new Set([...columns, 'id', 'handle'] as const)];
  const by = (column: 'id' | 'handle'): ((db: Db, ref: string) => Promise<Found>) =>
    batched(async (db: Db, refs: string[]) => {
      const agents = await db.bulk.select('Agent', column, refs, picked);
      const results = await complete(db, agents);
      const found = new Map<string, Found | undefined>(agents.map((agent, index) => [agent[column], results[index]]));
      return refs.map((ref) => found.get(ref) ?? new Refusal('not_found'));
    });
  const [byId, byHandle] = [by('id'), by('handle')];
  return (db, ref) => (isAgentId(ref) ? byId : byHandle)(db, ref);
}

export const requireAgent = agentLookup((_, agents) => agents);

/** A key that has been used did arrive, so the request that issued it may no longer be repeated. */
export const noteFirstUse = batched(async (store: Storage, keyHashes: string[]): Promise<undefined[]> => {
  const used = keyHashes.map((keyHash) => ({ keyHash, retryHash: null }));
  await store.writeKeepingCache((tx) => tx.bulk.update('Agent', 'keyHash', used));
  return [];
});

/** A team's programs share a few tokens, so each is hashed and read once for a batch. */
export const findTeamToken = batched(
  async ({ store, keyring }: { store: Storage; keyring: Keyring }, tokens: string[]) => {
    const hashes = new Map([...new Set(tokens)].map((token) => [token, keyring.hash('team-token', token)]));
    const found = indexBy(await store.read.bulk.select('TeamToken', 'hash', [...hashes.values()]), 'hash');
    return tokens.map((token) => found.get(hashes.get(token) as string));
  },
);

export const noteTokenUse = batched(async (store: Storage, ids: string[]): Promise<undefined[]> => {
  await store.writeKeepingCache(({ prisma, now }) =>
    prisma.teamToken.updateMany({ where: { id: { in: [...new Set(ids)] } }, data: { lastUsedAt: now } }),
  );
  return [];
});
