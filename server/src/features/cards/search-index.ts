import type { AgentCard } from '@vrai/sdk';
import type { Tx } from '../../storage/db.ts';
import { relist } from '../standing/listing.ts';
import { currentRevisions } from './records.ts';
import { termsOfCard } from './terms.ts';

// A large card has thousands of terms, and every other write waits while they are stored. So an agent that anybody
// can register for free gets none until it is claimed.

export async function indexCard(tx: Tx, agentId: string, card: AgentCard, claimed: boolean): Promise<void> {
  const searchable = claimed && card.status === 'active' && card.discovery.searchable;
  const terms = new Set(searchable ? termsOfCard(card) : []);
  // Most revisions change few words, so only the difference is written.
  const stored = new Set((await tx.bulk.select('CardTerm', 'agentId', [agentId], ['term'])).map(({ term }) => term));
  const outdated = [...stored].filter((term) => !terms.has(term));
  tx.bulk.delete(
    'CardTerm',
    outdated.map((term) => ({ term, agentId })),
  );
  const added = [...terms].filter((term) => !stored.has(term));
  tx.bulk.insert(
    'CardTerm',
    added.map((term) => ({ term, agentId })),
  );
  await relist(tx, agentId);
}

export async function indexCardAtClaim(tx: Tx, agentId: string): Promise<void> {
  const [current] = await currentRevisions(tx, [agentId]);
  if (current) await indexCard(tx, agentId, JSON.parse(current.body), true);
}
