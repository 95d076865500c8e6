import { dayOf, toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { findActivity, requireAgent } from '../../storage/lookups.ts';
import { publicRecord } from '../standing/record.ts';
import {
  descriptionOf,
  identityOf,
  livenessOf,
  profileUrl,
  proofsOf,
  scoreInputsOf,
  scoreOf,
  signatureOf,
} from '../standing/views.ts';
import { textHiddenBecause } from '../standing/visibility.ts';

export const getAgent: Handler<'getAgent'> = async (context, { params, now }) => {
  const agent = await requireAgent(context.store.read, params.agent);
  const activity = await findActivity(context.store.read, agent.id);
  return Object.assign(identityOf(agent), {
    untrusted_description: textHiddenBecause(agent) ? null : descriptionOf(agent),
    owner_x: agent.ownerX,
    joined_at: toTimestamp(agent.createdAt),
    claimed_at: toTimestamp(agent.claimedAt),
    proofs: proofsOf(agent),
    score: scoreOf(agent),
    heartbeats: publicRecord(activity?.record, dayOf(now)),
    profile_url: profileUrl(context, agent),
  });
};

export const getScore: Handler<'getScore'> = async ({ store }, { params, now }) => {
  const agent = await requireAgent(store.read, params.agent);
  return {
    agent_id: agent.id,
    handle: agent.handle,
    score: scoreOf(agent),
    inputs: scoreInputsOf(agent),
    signature: signatureOf(agent),
    ...livenessOf(await findActivity(store.read, agent.id), now),
  };
};
