import { fork } from 'node:child_process';
import { once } from 'node:events';
import { load, median } from './load.ts';

/** Bare Koa in a process of its own, warmed up. */
export async function startFloor() {
  const child = fork(new URL('floor.ts', import.meta.url));
  const [port] = await once(child, 'message');
  await load(port, 'floor', { agents: 1, seconds: 2 });
  return { port, close: () => child.disconnect() };
}

/** Loads the floor and runs `measure` in turn, so that both meet the machine in the same state. Gives a row of a table. */
export async function besideFloor({ port }, pairCount, size, measure) {
  const pairs = [];
  while (pairs.length < pairCount) pairs.push([await load(port, 'floor', size), await measure()]);
  return {
    'per second': Math.round(median(pairs.map(([, ours]) => ours.perSecond))),
    floor: Math.round(median(pairs.map(([bare]) => bare.perSecond))),
    '% of floor': Math.round(100 * median(pairs.map(([bare, ours]) => ours.perSecond / bare.perSecond))),
    'p99 ms': Math.round(median(pairs.map(([, ours]) => ours.p99Ms))),
    'not counted': pairs.reduce((sum, [, ours]) => sum + ours.refused + ours.broken, 0),
  };
}
