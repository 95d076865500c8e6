import { type Status, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { readLiveness } from '../liveness/read.ts';

export const getStatus: Handler<'getStatus'> = async ({ store: { read } }, { params, now }) =>
  statusOf(read, await requireAgent(read, params.agent), now);

export async function statusOf(db: Db, agent: Agent, now: number): Promise<Status> {
  const { liveness, since } = await readLiveness(db, agent, now);
  return { liveness, since: toTimestamp(since), team: agent.team };
}
