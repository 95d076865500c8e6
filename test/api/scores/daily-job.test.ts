import { expect, test, vi } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { at, checkInAt, secondInstance } from '../check-ins/steps.ts';
import { handledBy, scoreOf } from './steps.ts';

/** One claimed agent and copies of its row: too many for one step of the job, or to claim one by one. */
async function crowded(total) {
  const vrai = await startVrai();
  const { id } = await vrai.claimed();
  await vrai.context.store.write(async ({ bulk, newId }) => {
    const [row] = await bulk.select('Agent', 'id', [id]);
    const copy = (_, index) => ({ ...row, id: newId('agt'), handle: `copy-${index}`, keyHash: null });
    await bulk.insert('Agent', Array.from({ length: total - 1 }, copy));
  });
  vrai.clock.set(at('11-03 00:05'));
  return vrai;
}

const scoredAt = (vrai, time) =>
  vrai.context.store.read.prisma.agent.count({ where: { scoreInputs: { contains: `"computed_at":"${at(time)}"` } } });

test('scores are due at 00:05 UTC, once a day', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await checkInAt(vrai, agent, '11:00', '12:00');
  await vrai.operator.runJobs();
  for (const [time, handled, value] of [
    ['11-03 00:04:59', 0, 200],
    ['11-03 00:05:00', 1, 206],
    ['11-04 00:04:59', 0, 206],
    ['11-04 00:05:00', 1, 204],
  ]) {
    vrai.clock.set(at(time));
    expect([await handledBy(vrai, 'scores'), (await scoreOf(vrai, agent)).value]).toEqual([handled, value]);
  }
});

test('new scores reorder the directory and the cards, and list nothing that was unlisted', async () => {
  const vrai = await startVrai();
  const [idle, steady, draft] = [await vrai.claimed('idle'), await vrai.claimed('steady'), await vrai.claimed('shy')];
  for (const agent of [idle, steady]) await agent.api.publishCard(softwareCard());
  await draft.api.publishCard(softwareCard({ status: 'private' }));
  await checkInAt(vrai, steady, '11:00', '12:00');
  await checkInAt(vrai, draft, '13:00', '14:00');
  vrai.clock.set(at('11-03 00:05'));
  await vrai.operator.runJobs();
  const order = [{ handle: 'steady' }, { handle: 'idle' }];
  expect((await vrai.anyone.listAgents()).agents).toMatchObject(order);
  expect((await vrai.anyone.searchCards()).cards).toMatchObject(order);
});

test('a run that is cut off goes on where it stopped, after a restart too', async () => {
  const vrai = await crowded(1100);
  const { store } = vrai.context;
  const write = store.write.bind(store);
  vi.spyOn(store, 'write')
    .mockImplementationOnce(write)
    .mockImplementationOnce((work) => write((tx) => work(tx).then(() => Promise.reject(new Error('ECONNRESET')))));
  expect(await codeOf(vrai.operator.runJobs())).toBe('unavailable');
  const done = await scoredAt(vrai, '11-03 00:05');
  expect(done).toBeGreaterThan(0);

  await vrai.restart();
  vrai.clock.set(at('11-03 00:06'));
  expect(await handledBy(vrai, 'scores')).toBe(1100 - done);
  expect([await scoredAt(vrai, '11-03 00:05'), await scoredAt(vrai, '11-03 00:06')]).toEqual([done, 1100 - done]);
  expect(await handledBy(vrai, 'scores')).toBe(0);
});

test.runIf(POSTGRES_URL)('two instances share one run', async () => {
  const vrai = await crowded(1100);
  const other = await secondInstance(vrai);
  const [here, there] = await Promise.all([handledBy(vrai, 'scores'), handledBy(other, 'scores')]);
  expect([here + there, await scoredAt(vrai, '11-03 00:05')]).toEqual([1100, 1100]);
});

test('a clock that was far ahead for a while does not hold up the scores', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  for (const time of ['2036-11-02T10:15:00Z', at('11-03 00:05')]) {
    vrai.clock.set(time);
    await vrai.operator.runJobs();
  }
  expect((await scoreOf(vrai, agent)).computed_at).toBe(at('11-03 00:05'));
});
