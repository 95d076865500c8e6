import type { Period } from '@vrai/sdk/internal';
import type { Matches, Rank, Search } from '../../services.ts';
import { livenessAt } from '../liveness/liveness.ts';
import type { CardIndex, IndexedCard } from './card-index.ts';
import { cardsWithTerms } from './filters.ts';
import { relevanceOf } from './relevance.ts';

export function bestMatches(index: CardIndex, { query, after, now }: Search, windows: Period[]): Matches {
  const { need, limit, min_score: minScore = 0, proof, team, online } = query;
  const allowed = cardsWithTerms(index, query);
  const { points, rarities = [] } = need?.trim() ? relevanceOf(index, need, after?.rarities) : {};
  const isOnline = (card: IndexedCard): boolean => livenessAt(card, windows, now).liveness === 'online';

  const ranks: Rank[] = [];
  let worst: Rank | undefined;
  let leastRelevance = points ? 1 : 0;
  for (let slot = 0; slot < index.cards.length; slot++) {
    // What it costs least to rule out goes first.
    const relevance = points ? (points[slot] as number) : 0;
    if (relevance < leastRelevance || allowed?.[slot] === 0) continue;
    const card = index.cards[slot];
    if (!card || (worst && order(relevance, card, worst) > 0) || (after && order(relevance, card, after) <= 0))
      continue;
    if (card.score < minScore || (proof && !card.proofs.includes(proof)) || (team && card.team !== team)) continue;
    if (online !== undefined && isOnline(card) !== online) continue;

    const place = ranks.findIndex((rank) => order(relevance, card, rank) < 0);
    ranks.splice(place < 0 ? ranks.length : place, 0, { relevance, score: card.score, agentId: card.agentId });
    ranks.splice(limit);
    worst = ranks[limit - 1];
    leastRelevance = worst?.relevance ?? leastRelevance;
  }
  return { ranks, rarities };
}

/** Negative if the card comes before `other`. */
function order(relevance: number, card: IndexedCard, other: Rank): number {
  return (
    other.relevance - relevance ||
    other.score - card.score ||
    (card.agentId === other.agentId ? 0 : card.agentId < other.agentId ? -1 : 1)
  );
}
