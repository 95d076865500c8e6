import type { AgentCard } from '@vrai/sdk';
import type { Tx } from '../../storage/db.ts';
import { relist } from '../standing/listing.ts';
import { currentRevisions } from './records.ts';
import { termsOfCard } from './terms.ts';

// A large card has thousands of terms, and every other write waits while they are stored. So an agent that anybody
// can register for free gets none until it is claimed.

export async function indexCard(tx: Tx, agentId: string, card: AgentCard, claimed: boolean): Promise<void> {
  await tx.prisma.cardTerm.deleteMany({ where: { agentId } });
  const terms = claimed && card.status === 'active' && card.discovery.searchable ? termsOfCard(card) : [];
  tx.bulk.insert(
    'CardTerm',
    terms.map((term) => ({ term, agentId })),
  );
  await relist(tx, agentId);
}

export async function indexCardAtClaim(tx: Tx, agentId: string): Promise<void> {
  const [current] = await currentRevisions(tx, [agentId]);
  if (current) await indexCard(tx, agentId, JSON.parse(current.body), true);
}
