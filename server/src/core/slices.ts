import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 2;

/** Like `map`, but lets other requests run whenever it has held the event loop for a slice. */
export async function mapInSlices<Item, Result>(items: Item[], convert: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = [];
  let sliceEndsAt = performance.now() + SLICE_MS;
  for (const item of items) {
    results.push(convert(item));
    if (performance.now() < sliceEndsAt) continue;
    await setImmediate();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
  return results;
}
