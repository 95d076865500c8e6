import type { Handler } from '../../call.ts';
import { refuse } from '../../core/refusal.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { readCardRecords } from '../cards/records.ts';
import { firstAgentsOf } from '../fleet/fleet.ts';
import { readOwners } from '../owners/list-owners.ts';
import { publicProofs } from '../views/proofs.ts';

const AGENTS_SHOWN = 50;

export const getAnyCard: Handler<'getAnyCard'> = async ({ store: { read } }, { params, now }) => {
  const { id } = await requireAgent(read, params.agent);
  return (await readCardRecords(read, [id], now))[0] ?? refuse('not_found');
};

export const inspectOwner: Handler<'inspectOwner'> = async (
  { store: { read } },
  { params: { owner_id: id }, now },
) => ({
  owner: (await readOwners(read, { id }))[0] ?? refuse('not_found'),
  proofs: publicProofs(await read.prisma.proof.findMany({ where: { ownerId: id, agentId: null } }), null),
  agents: await firstAgentsOf(read, id, AGENTS_SHOWN, now),
});
