import { Refusal, unavailable } from '../core/refusal.ts';

/** An address may hold a third of what is free, so its share shrinks as memory fills and some is left for the next. */
const SHARE_OF_FREE = 1 / 3;
const RETRY_AFTER_S = 2;

/** Memory that callers hold for as long as they take to send or to read. */
export class ByteBudget {
  readonly #held = new Map<string, number>();
  #free: number;

  constructor(bytes: number) {
    this.#free = bytes;
  }

  /** Refuses if there is no room. Gives the function that hands the bytes back. */
  reserve(address: string, bytes: number): () => void {
    const held = this.#held.get(address) ?? 0;
    if (held + bytes > this.#free * SHARE_OF_FREE) {
      throw held > 0 ? new Refusal('rate_limited', { retry_after_s: RETRY_AFTER_S }) : unavailable(RETRY_AFTER_S);
    }
    this.#add(address, bytes);
    return () => this.#add(address, -bytes);
  }

  #add(address: string, bytes: number): void {
    const held = (this.#held.get(address) ?? 0) + bytes;
    if (held > 0) this.#held.set(address, held);
    else this.#held.delete(address);
    this.#free -= bytes;
  }
}
