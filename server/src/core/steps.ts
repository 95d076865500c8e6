import { setTimeout as sleep } from 'node:timers/promises';

const REST_FOR_EACH_MS_WORKED = 2;
/** Most of a long step is waiting for the database, which has held up nobody's event loop. */
const LONGEST_REST_MS = 15;

/**
 * Repeats a job's step until it gives null or the server stops, and adds up how many items the steps handled.
 * It rests after each: a step holds the write lock or the event loop, and a request needs several turns of both, so
 * merely yielding would still multiply every caller's wait.
 */
export async function inSteps(stopping: AbortSignal, step: () => Promise<number | null>): Promise<number> {
  let total = 0;
  while (!stopping.aborted) {
    const startedAt = performance.now();
    const handled = await step();
    if (handled === null) break;
    total += handled;
    await sleep(Math.min(LONGEST_REST_MS, (performance.now() - startedAt) * REST_FOR_EACH_MS_WORKED));
  }
  return total;
}
