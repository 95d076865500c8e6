const ENTRIES_A_SLAB = 2 ** 18;

/** Room for `capacity` numbers in `entries`, from `start` on. */
export interface Span {
  entries: Uint32Array;
  start: number;
  capacity: number;
}

/**
 * Hands out parts of a few large arrays. Most terms are on very few cards, and an array for each would take more memory
 * than its entries, and leave the heap full of holes as it grew.
 */
export class SpanPool {
  /** By capacity. */
  readonly #unused = new Map<number, Span[]>();
  #slab = new Uint32Array(0);
  #handedOut = 0;

  take(capacity: number): Span {
    const unused = this.#unused.get(capacity)?.pop();
    if (unused) return unused;
    if (this.#handedOut + capacity > this.#slab.length) {
      this.#slab = new Uint32Array(Math.max(ENTRIES_A_SLAB, capacity));
      this.#handedOut = 0;
    }
    this.#handedOut += capacity;
    return { entries: this.#slab, start: this.#handedOut - capacity, capacity };
  }

  giveBack({ entries, start, capacity }: Span): void {
    const unused = this.#unused.get(capacity) ?? [];
    if (unused.push({ entries, start, capacity }) === 1) this.#unused.set(capacity, unused);
  }
}
