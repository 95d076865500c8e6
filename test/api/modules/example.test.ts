import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inRepo } from '../../sdk/support/machine.ts';
import { serve } from '../../stand-ins/loopback.ts';
import { runExample } from '../trust/run-example.ts';
import { daysLater, pointsOf, startOpen } from './support.ts';

async function freePort() {
  const { url, close } = await serve(() => 404);
  await close();
  return new URL(url).port;
}

test('an orchestrator tries two real converters, keeps to the good one, and the next day the scores differ', async () => {
  const { vrai } = await startOpen({ start: 'real' });
  const [bad, good, planner] = [
    await vrai.claimed('banana-desk'),
    await vrai.claimed('fair-desk'),
    await vrai.claimed(),
  ];
  await vrai.operator.vouch(planner.id);
  const run = (name, { key, handle }, ...args) => runExample(vrai, name, { VRAI_API_KEY: key }, [handle, ...args]);
  run('converter', bad, await freePort(), '42 bananas');
  run('converter', good, await freePort());
  const online = async () => (await vrai.anyone.searchCards({ online: true })).cards.length;
  await expect.poll(online, { timeout: 100_000, interval: 200 }).toBe(2);

  expect(await run('hire', planner).ended).toEqual({
    code: 0,
    output: 'banana-desk: bad\nfair-desk: good\nfair-desk: good\nfair-desk: good\n',
  });
  const outcomes = async () => (await planner.api.listMyJobs()).jobs.map(({ outcome }) => outcome);
  await expect.poll(outcomes, { timeout: 100_000 }).toEqual(Array(4).fill('completed'));
  await daysLater(vrai);
  expect(await pointsOf(vrai, good)).toEqual([75, 38]);
  expect(await pointsOf(vrai, bad)).toEqual([0, 0]);
  for (const name of ['converter', 'hire'])
    expect(
      readFileSync(inRepo(`sdk/examples/${name}.ts`), 'utf8')
        .trim()
        .split('\n').length,
    ).toBeLessThan(30);
});
