import type { CardIndex } from './card-index.ts';
import { type PostingList, SHARE_UNIT, shareIn, slotIn } from './posting-list.ts';

// A request visits some hundred thousand entries, so these loops use small arrays and have no branch that is hard to guess.

/** A share of the card around which more of a word starts to count for less. */
const TYPICAL_SHARE = 0.01;
const STRENGTHS = Float32Array.from({ length: 2 ** 16 }, (_, share) =>
  Math.log1p((share * SHARE_UNIT) / TYPICAL_SHARE),
);

/** Adds up each card's points, one word of a request at a time: `gather` each form of the word, then `award` each. */
export class PointSheet {
  readonly #cards: CardIndex['cards'];
  readonly #hasHoles: boolean;
  readonly #shares: Uint16Array;
  readonly #points: Int32Array;
  readonly #matches: Uint8Array;

  constructor({ cards, size }: CardIndex) {
    this.#cards = cards;
    this.#hasHoles = size < cards.length;
    this.#shares = new Uint16Array(cards.length);
    this.#points = new Int32Array(cards.length);
    this.#matches = new Uint8Array(cards.length);
  }

  /** Gives the number of cards that had no other form of the word. */
  gather({ entries, start, end }: PostingList): number {
    const [cards, hasHoles, shares] = [this.#cards, this.#hasHoles, this.#shares];
    let newCards = 0;
    for (let at = start; at < end; at++) {
      const entry = entries[at] as number;
      const slot = slotIn(entry);
      if (hasHoles && cards[slot] === undefined) continue;
      const earlier = shares[slot] as number;
      newCards += Number(earlier === 0);
      shares[slot] = earlier + shareIn(entry);
    }
    return newCards;
  }

  /** A card gets its points with the first of its forms, which uses up what was gathered. */
  award({ entries, start, end }: PostingList, factor: number, isMatch: boolean): void {
    const [shares, points, matches] = [this.#shares, this.#points, this.#matches];
    const match = Number(isMatch);
    for (let at = start; at < end; at++) {
      const slot = slotIn(entries[at] as number);
      (points[slot] as number) += Math.ceil(factor * (STRENGTHS[shares[slot] as number] as number));
      (matches[slot] as number) |= match;
      shares[slot] = 0;
    }
  }

  /** By slot, as whole numbers, so that equal cards tie exactly; 0 for a card that does not match. */
  totals(): Int32Array {
    const [points, matches] = [this.#points, this.#matches];
    for (let slot = 0; slot < points.length; slot++) (points[slot] as number) *= matches[slot] as number;
    return points;
  }
}
