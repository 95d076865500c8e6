import { median } from './load.ts';

/** The median time of a call in milliseconds. `before` is not timed, and its result goes to the call. */
export async function timeOf(call, { before = async () => undefined, runs = 21 } = {}) {
  const times = [];
  while (times.length < runs) {
    const prepared = await before();
    const startedAt = performance.now();
    await call(prepared);
    times.push(performance.now() - startedAt);
  }
  return Number(median(times).toFixed(1));
}
