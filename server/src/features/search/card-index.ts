import type { ProofType } from '@vrai/sdk';
import type { Signs } from '../liveness/liveness.ts';
import { Vocabulary } from './vocabulary.ts';

/** Dropping the entries of removed cards takes a pass over all entries, so it waits until it is worth that. */
const STALE_SHARE = 1 / 4;

/** What a search filters and sorts by, apart from the card's own text. */
export interface CardFacts extends Signs {
  score: number;
  proofs: ProofType[];
  team: string | null;
}

export interface IndexedCard extends CardFacts {
  agentId: string;
  digest: string;
  termCount: number;
}

/** The listed cards, in memory. */
export class CardIndex {
  readonly vocabulary = new Vocabulary();
  /** By slot. A card that was removed leaves a hole, and its entries, until the next compaction. */
  cards: (IndexedCard | undefined)[] = [];
  readonly #slots = new Map<string, number>();
  #entries = 0;
  #staleEntries = 0;

  get size(): number {
    return this.#slots.size;
  }

  find(agentId: string): IndexedCard | undefined {
    return this.cards[this.#slots.get(agentId) ?? -1];
  }

  put(agentId: string, digest: string, facts: CardFacts, terms: Map<string, number>): void {
    this.remove(agentId);
    // Named one by one, since a spread makes each object larger.
    const { score, proofs, team, agent, last, presence } = facts;
    const slot =
      this.cards.push({ agentId, digest, termCount: terms.size, score, proofs, team, agent, last, presence }) - 1;
    this.#slots.set(agentId, slot);
    for (const [term, share] of terms) this.vocabulary.add(term, slot, share);
    this.#entries += terms.size;
  }

  remove(agentId: string): void {
    const slot = this.#slots.get(agentId);
    if (slot === undefined) return;
    this.#staleEntries += this.cards[slot]?.termCount ?? 0;
    this.cards[slot] = undefined;
    this.#slots.delete(agentId);
    if (this.#staleEntries > this.#entries * STALE_SHARE) this.#compact();
  }

  #compact(): void {
    const kept = this.cards.filter((card) => card !== undefined);
    for (const [slot, { agentId }] of kept.entries()) this.#slots.set(agentId, slot);
    this.vocabulary.renumber(Int32Array.from(this.cards, (card) => this.#slots.get(card?.agentId ?? '') ?? -1));
    this.cards = kept;
    this.#entries -= this.#staleEntries;
    this.#staleEntries = 0;
  }
}
