import pLimit, { type LimitFunction } from 'p-limit';

/** Bounds the calls under way. While others wait for a slot, a call that has had its grace must give up its own. */
export class CallSlots {
  readonly #limit: LimitFunction;
  readonly #graceMs: number;
  /** Oldest first. */
  readonly #pastGrace = new Set<AbortController>();
  /** The calls that wait or run, and have not been told to end. */
  readonly #wanted = new Set<AbortController>();

  constructor(slots: number, graceMs: number) {
    this.#limit = pLimit(slots);
    this.#graceMs = graceMs;
  }

  /** The signal aborts when the call has to end, or has ended. */
  run<Result>(timeoutMs: number, call: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const ending = new AbortController();
    this.#wanted.add(ending);
    this.#makeRoom();
    return this.#limit(async () => {
      const timeout = setTimeout(() => this.#end(ending), timeoutMs);
      const grace = setTimeout(() => {
        this.#pastGrace.add(ending);
        this.#makeRoom();
      }, this.#graceMs);
      try {
        return await call(ending.signal);
      } finally {
        clearTimeout(timeout);
        clearTimeout(grace);
        this.#end(ending);
      }
    });
  }

  #makeRoom(): void {
    for (const oldest of this.#pastGrace) {
      if (this.#wanted.size <= this.#limit.concurrency) return;
      this.#end(oldest);
    }
  }

  #end(call: AbortController): void {
    this.#wanted.delete(call);
    this.#pastGrace.delete(call);
    call.abort();
  }
}
