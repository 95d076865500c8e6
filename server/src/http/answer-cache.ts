import { LRUCache } from 'lru-cache';
import type { Operation } from '../call.ts';
import type { Context } from '../context.ts';

// Short, because a write on another instance cannot end an entry here.
const LIFETIME_S = 10;
const MOST_BYTES = 8_000_000;

export interface CachedAnswer {
  operation: Operation;
  body: Buffer;
  madeAt: number;
  storeVersion: number;
}

/** Public answers, ready to send. Any visible write on this instance ends them all. */
export class AnswerCache {
  readonly #context: Context;
  readonly #answers = new LRUCache<string, CachedAnswer>({
    maxSize: MOST_BYTES,
    sizeCalculation: ({ body }, url) => body.length + url.length + 200,
  });

  constructor(context: Context) {
    this.#context = context;
  }

  find(url: string): CachedAnswer | undefined {
    const answer = this.#answers.get(url);
    if (answer?.storeVersion !== this.#context.store.version) return undefined;
    const now = this.#context.clock.now();
    return now >= answer.madeAt && now < answer.madeAt + LIFETIME_S ? answer : undefined;
  }

  /** `storeVersion` must be from before the answer was read, or a write in between would go unnoticed. */
  keep(url: string, answer: CachedAnswer): void {
    this.#answers.set(url, answer);
  }
}
