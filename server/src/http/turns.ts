import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import type { Context as KoaContext } from 'koa';
import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal, unavailable } from '../core/refusal.ts';
import { MOST_WAITING } from '../storage/batch.ts';
import { isLocal } from './local-client.ts';

/** Work that takes longer is waiting for the database or an outside service, and need not hold up what is next. */
const LONGEST_TURN_MS = 1000;
const SHORTEST_REST_MS = 2;

/** Serves each caller's costly requests one at a time, so that others wait for one of them and never for a burst. */
export class Turns {
  readonly #queues = new Map<string, LimitFunction>();
  #underWay = 0;

  /** For work that needs no turn. It is counted, so that turns leave room for it. */
  async atOnce<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#underWay++;
    try {
      return await work();
    } finally {
      this.#underWay--;
    }
  }

  /** The request's body must have arrived, or a slow upload would use up the turn. */
  take<Result>({ req }: KoaContext, caller: string, work: () => Promise<Result>): Promise<Result> {
    // The page or tool that makes this read has the turn already.
    if (isLocal(req)) return work();
    const queue = this.#queues.get(caller) ?? pLimit(1);
    if (queue.pendingCount >= MOST_WAITING) throw new Refusal('rate_limited', { retry_after_s: 2 });
    this.#queues.set(caller, queue);

    return new Promise((resolve, reject) => {
      void queue(async () => {
        if (req.socket.destroyed) reject(unavailable());
        else await this.#turn(() => work().then(resolve, reject), queue);
        if (queue.pendingCount === 0) this.#queues.delete(caller);
      });
    });
  }

  async #turn(work: () => Promise<void>, queue: LimitFunction): Promise<void> {
    const startedAt = performance.now();
    await new Promise<void>((end) => {
      const timer = setTimeout(end, LONGEST_TURN_MS);
      void this.atOnce(work).then(() => {
        clearTimeout(timer);
        end();
      });
    });
    const restMs = Math.min(LONGEST_TURN_MS, performance.now() - startedAt);
    // Requests that came meanwhile are read between these two.
    await setImmediate();
    await setImmediate();
    // Each of them needs several rounds of the event loop, and must not meet a costly request in every one.
    // So a caller rests as long as it worked, unless it is alone and makes one request at a time.
    if (restMs >= SHORTEST_REST_MS && (this.#underWay > 0 || queue.pendingCount > 0)) await sleep(restMs);
  }
}
