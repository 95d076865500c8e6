import { setImmediate, setTimeout } from 'node:timers/promises';
import { Refusal, unavailable } from '../core/refusal.ts';
import { isOutage } from './outage.ts';

const LARGEST_BATCH = 256;
/** A batch smaller than this costs more in its commit than splitting it gains. */
const SMALLEST_HALF = 16;
/** Past this many waiting in one queue, a 503 serves the caller better than a place in it. */
export const MOST_WAITING = 1024;

/** Not at once: callers who retry without waiting would keep the event loop from ever reaching the queue. */
export async function shed(): Promise<never> {
  await setTimeout(1000);
  throw unavailable(2);
}

/** Gives one result for each item, in order. A Refusal in the list goes to that item's caller alone. */
type Run<Scope, Item, Result> = (scope: Scope, items: Item[]) => Promise<(Result | Refusal)[]>;

interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets requests that arrive together share one read or one commit. A batch starts after all of its requests have
 * arrived, so each sees everything that was committed before it. Each scope, such as a server, has its own queue.
 */
export function batched<Scope extends object, Item, Result>(
  run: Run<Scope, Item, Result>,
): (scope: Scope, item: Item) => Promise<Result> {
  const queues = new Map<Scope, Waiter<Item, Result>[]>();

  async function drain(scope: Scope, queue: Waiter<Item, Result>[]): Promise<void> {
    // The second turn lets a waiting answer from the database go first, so that it has work again meanwhile.
    await setImmediate();
    await setImmediate();
    let batch: Waiter<Item, Result>[] = [];
    while (queue.length > 0) {
      // With half of the load in each batch, the event loop serves one half while the database has the other.
      const half = Math.ceil((batch.length + queue.length) / 2);
      batch = queue.splice(0, Math.min(LARGEST_BATCH, Math.max(SMALLEST_HALF, half)));
      await settle(scope, batch);
    }
    queues.delete(scope);
  }

  async function settle(scope: Scope, waiters: Waiter<Item, Result>[]): Promise<void> {
    try {
      const results = await run(
        scope,
        waiters.map(({ item }) => item),
      );
      waiters.forEach(({ resolve, reject }, index) => {
        const result = results[index] as Result | Refusal;
        if (result instanceof Refusal) reject(result);
        else resolve(result);
      });
    } catch (error) {
      // One bad item must not fail the others, so each gets a turn alone.
      const blameless = waiters.length === 1 || error instanceof Refusal || isOutage(error);
      for (const waiter of waiters) {
        if (blameless) waiter.reject(error);
        else await settle(scope, [waiter]);
      }
    }
  }

  return (scope, item) =>
    new Promise((resolve, reject) => {
      const queue = queues.get(scope) ?? [];
      if (queue.length >= MOST_WAITING) return resolve(shed());
      queue.push({ item, resolve, reject });
      if (queues.has(scope)) return;
      queues.set(scope, queue);
      void drain(scope, queue);
    });
}

/** For work that is the same for every caller: those who arrive together share one run, which starts after them. */
export function shared<Scope extends object, Result>(
  run: (scope: Scope) => Promise<Result>,
): (scope: Scope) => Promise<Result> {
  const together = batched(async (scope: Scope, callers: null[]) => {
    const result = await run(scope);
    return callers.map(() => result);
  });
  return (scope) => together(scope, null);
}

/** Runs one item's part of a batch, and turns its refusal into a result. */
export function resultOrRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
