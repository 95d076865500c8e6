import { toTimestamp } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { textHiddenBecause } from '../../access/visibility.ts';
import type { Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { agentLookup, requireAgent } from '../../storage/lookups.ts';
import { publicRecord } from '../liveness/check-in-record.ts';
import { livenessView } from '../liveness/liveness.ts';
import { readLiveness } from '../liveness/read.ts';
import {
  descriptionOf,
  identityOf,
  profileUrl,
  proofsOf,
  scoreInputsOf,
  scoreOf,
  signatureOf,
} from '../views/agent.ts';

const requireWithRecord = agentLookup(async ({ bulk }, agents) => {
  const ids = agents.map(({ id }) => id);
  const activities = indexBy(await bulk.select('Activity', 'agentId', ids, ['agentId', 'record']), 'agentId');
  return agents.map((agent) => ({ agent, record: activities.get(agent.id)?.record }));
});

export const getAgent: Handler<'getAgent'> = async (context, { params, now }) => {
  const { agent, record } = await requireWithRecord(context.store.read, params.agent);
  return Object.assign(identityOf(agent), {
    untrusted_description: textHiddenBecause(agent) ? null : descriptionOf(agent),
    owner_x: agent.ownerX,
    joined_at: toTimestamp(agent.createdAt),
    claimed_at: toTimestamp(agent.claimedAt),
    proofs: proofsOf(agent),
    score: scoreOf(agent),
    heartbeats: publicRecord(record, dayOf(now)),
    profile_url: profileUrl(context, agent),
  });
};

export const getScore: Handler<'getScore'> = async ({ store }, { params, now }) => {
  const agent = await requireAgent(store.read, params.agent);
  const inputs = scoreInputsOf(agent);
  return {
    agent_id: agent.id,
    handle: agent.handle,
    score: scoreOf(agent),
    inputs: inputs && { ...inputs, method: undefined },
    signature: signatureOf(agent),
    ...livenessView(await readLiveness(store.read, agent, now)),
  };
};
