import type { Span, SpanPool } from './span-pool.ts';

// An entry is one 32-bit number: a card's slot, then one byte for the term's share of that card, on a log scale.

const SHARE_BITS = 8;
const LEVELS = 2 ** SHARE_BITS;
const LEVELS_A_HALVING = 14;
/** Shares are whole numbers of this unit, so that their sums are exact in any order. */
export const SHARE_UNIT = 2 ** -15;
const SHARES = Uint16Array.from({ length: LEVELS }, (_, level) =>
  Math.ceil(2 ** (-level / LEVELS_A_HALVING) / SHARE_UNIT),
);
const GROWTH = 1.3;
const NO_ENTRIES: Uint32Array = new Uint32Array(0);

export const slotIn = (entry: number): number => entry >>> SHARE_BITS;
const levelIn = (entry: number): number => entry & (LEVELS - 1);
export const shareIn = (entry: number): number => SHARES[levelIn(entry)] as number;

/** The cards that have one term: the entries from `start` up to `end`. */
export class PostingList implements Span {
  entries = NO_ENTRIES;
  start = 0;
  end = 0;
  capacity = 0;

  add(slot: number, share: number, pool: SpanPool): void {
    if (this.end - this.start === this.capacity) this.#grow(pool);
    this.entries[this.end++] = slot * LEVELS + Math.min(LEVELS - 1, Math.round(-Math.log2(share) * LEVELS_A_HALVING));
  }

  /** Moves each card to its new slot, and drops those that have none. */
  renumber(newSlots: Int32Array): void {
    const { entries, start, end } = this;
    this.end = start;
    for (let at = start; at < end; at++) {
      const entry = entries[at] as number;
      const slot = newSlots[slotIn(entry)] as number;
      if (slot >= 0) entries[this.end++] = slot * LEVELS + levelIn(entry);
    }
  }

  #grow(pool: SpanPool): void {
    const length = this.capacity;
    const larger = pool.take(Math.ceil(length * GROWTH) + 2);
    larger.entries.set(this.entries.subarray(this.start, this.end), larger.start);
    if (length > 0) pool.giveBack(this);
    Object.assign(this, larger);
    this.end = this.start + length;
  }
}
