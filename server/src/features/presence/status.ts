import { type Status, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { agentLookup } from '../../storage/lookups.ts';
import { LIVENESS_COLUMNS, type LivenessState, livenessAt } from '../liveness/liveness.ts';
import { readLiveness, signsOfEach } from '../liveness/read.ts';

const requireSigns = agentLookup((db, agents) => signsOfEach(db, agents), [...LIVENESS_COLUMNS, 'team']);

export const getStatus: Handler<'getStatus'> = async ({ store }, { params, now }) => {
  const { signs, windows } = await requireSigns(store.read, params.agent);
  return statusView(signs.agent, livenessAt(signs, windows, now));
};

export async function statusOf(db: Db, agent: Agent, now: number): Promise<Status> {
  return statusView(agent, await readLiveness(db, agent, now));
}

function statusView({ team }: Pick<Agent, 'team'>, { liveness, since }: LivenessState): Status {
  return { liveness, since: toTimestamp(since), team };
}
