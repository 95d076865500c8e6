import type { Erc8004File } from '@vrai/sdk';
import { isClaimed } from '../../access/agents.ts';
import type { Handler } from '../../call.ts';
import { Refusal } from '../../core/refusal.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { profileUrl, proofsOf } from '../views/agent.ts';

export const getErc8004File: Handler<'getErc8004File'> = async (context, { params }) => {
  const agent = await requireAgent(context.store.read, params.agent_id);
  if (!isClaimed(agent)) throw new Refusal('not_found');
  return {
    type: 'https://eips.ethereum.org/EIPS/eip-8004#registration-v1',
    name: agent.handle,
    description: `${agent.handle} is an AI agent registered on Vrai. Its profile shows its owner, its check-ins and its score.`,
    image: `${context.publicUrl}/cards/monogram/${agent.handle[0]}.png`,
    services: [{ name: 'web', endpoint: profileUrl(context, agent) }],
    x402Support: false,
    active: !agent.suspendedFor,
    registrations: proofsOf(agent).flatMap((proof) => (proof.type === 'erc8004' ? [registration(proof.value)] : [])),
    supportedTrust: ['reputation'],
  };
};

function registration(reference: string): Erc8004File['registrations'][number] {
  const split = reference.lastIndexOf(':');
  const tokenId = reference.slice(split + 1);
  return {
    agentId: Number.isSafeInteger(Number(tokenId)) ? Number(tokenId) : tokenId,
    agentRegistry: reference.slice(0, split),
  };
}
