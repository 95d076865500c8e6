// An entry is one 32-bit number: a card's slot, then one byte for the term's share of that card, on a log scale.

const SHARE_BITS = 8;
const LEVELS = 2 ** SHARE_BITS;
const LEVELS_A_HALVING = 14;
export const SHARES = Float32Array.from({ length: LEVELS }, (_, level) => 2 ** (-level / LEVELS_A_HALVING));
/** Most terms are on very few cards, and a typed array costs 200 bytes before its first entry. */
const LONGEST_PLAIN = 16;

export const slotIn = (entry: number): number => entry >>> SHARE_BITS;
/** The place of its share in `SHARES`. */
export const levelIn = (entry: number): number => entry & (LEVELS - 1);

/** The cards that have one term. */
export class PostingList {
  /** Only the first `length` count. */
  entries: number[] | Uint32Array = [];
  length = 0;

  add(slot: number, share: number): void {
    const entry = slot * LEVELS + Math.min(LEVELS - 1, Math.round(-Math.log2(share) * LEVELS_A_HALVING));
    if (this.length === this.entries.length) this.#grow();
    this.entries[this.length++] = entry;
  }

  /** Moves each card to its new slot, and drops those that have none. */
  renumber(newSlots: Int32Array): void {
    const { entries, length } = this;
    this.length = 0;
    for (let index = 0; index < length; index++) {
      const entry = entries[index] as number;
      const slot = newSlots[slotIn(entry)] as number;
      if (slot >= 0) entries[this.length++] = slot * LEVELS + levelIn(entry);
    }
  }

  #grow(): void {
    const { entries, length } = this;
    if (Array.isArray(entries) && length < LONGEST_PLAIN) {
      // Unlike `push`, this leaves no spare room.
      this.entries = entries.concat(0);
    } else {
      this.entries = new Uint32Array(Math.ceil(length * 1.4));
      this.entries.set(entries);
    }
  }
}
