import type { ProofType } from '@vrai/sdk';
import type { Agent, Tx } from '../../storage/db.ts';
import { proofsOf, scoreOf } from './views.ts';
import { cardUnlistedBecause, isInDirectory } from './visibility.ts';

// Sort keys count down, so that ascending order is best or newest first and still breaks ties by ascending id.

export function scorePrefix(value: number): string {
  return String(5000 - value);
}

/** An agent without a score comes last. */
export function scoreKeyOf(agent: Pick<Agent, 'id' | 'scoreInputs' | 'suspendedFor'>): string {
  return scorePrefix(scoreOf(agent)?.value ?? -1) + agent.id;
}

function recentKeyOf({ id, claimedAt }: Agent): string {
  return String(9e11 - (claimedAt ?? 0)) + id;
}

const PROOF_TERM = 'proof:';

export function proofTerm(type: ProofType): string {
  return PROOF_TERM + type;
}

/** Brings the directory and the card index in line with an agent's state. Call it after any change to that. */
export async function relist(tx: Tx, agentId: string): Promise<void> {
  const { card, ...agent } = await tx.prisma.agent.findUniqueOrThrow({
    where: { id: agentId },
    include: { card: true },
  });
  const scoreKey = scoreKeyOf(agent);
  if (isInDirectory(agent, card)) {
    tx.bulk.upsert('Listing', 'agentId', [{ agentId, handle: agent.handle, scoreKey, recentKey: recentKeyOf(agent) }]);
  } else {
    await tx.prisma.listing.deleteMany({ where: { agentId } });
  }
  if (!card) return;
  tx.bulk.update('Card', 'agentId', [{ agentId, scoreKey: cardUnlistedBecause(agent, card) ? null : scoreKey }]);
  await tx.prisma.cardTerm.deleteMany({ where: { agentId, term: { startsWith: PROOF_TERM } } });
  tx.bulk.insert(
    'CardTerm',
    proofsOf(agent).map(({ type }) => ({ term: proofTerm(type), agentId })),
  );
}
