import type { LivenessCounts } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Db } from '../../storage/db.ts';
import { scanFleet } from './scan.ts';

export const countAllAgents: Handler<'countAllAgents'> = ({ store }, { now }) =>
  countByLiveness(store.read, undefined, now);

export async function countByLiveness(db: Db, ownerId: string | undefined, now: number): Promise<LivenessCounts> {
  const counts = { online: 0, offline: 0, paused: 0, never: 0 };
  for await (const { agents } of scanFleet(db, { ownerId, after: '', now })) {
    for (const { state } of agents) counts[state.liveness]++;
  }
  return counts;
}

export async function countEveryTeam(db: Db, now: number): Promise<Map<string, LivenessCounts>> {
  const counts = new Map<string, LivenessCounts>();
  for (const { name, ownerId } of await db.prisma.team.findMany())
    counts.set(name, await countByLiveness(db, ownerId, now));
  return counts;
}
