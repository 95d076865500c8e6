import { expect, test } from 'vitest';
import { START } from '../../support/index.ts';
import { ofTask, sharedVrai } from './support.ts';

const vrai = sharedVrai();

test('a pack counts its dropped events, and says so once a count has been forgotten', async () => {
  const { id, api } = await vrai.claimed();
  const record = (...tasks) => api.recordEvents({ events: tasks.map((task) => ofTask(task)) });
  const filler = { events: [{ type: 'filler', subject: ' '.repeat(62_500) }] };
  const halfTurn = () => Promise.all(Array.from({ length: 41 }, () => api.recordEvents(filler)));
  async function pack(task) {
    const { events, dropped_events: dropped, drops_counted_after: after } = await api.getEvidence(task);
    return [events.length, dropped, after];
  }

  await record('long', 'short', 'long');
  await halfTurn();
  await record('long');
  expect(await pack('long')).toEqual([3, 0, null]);
  await halfTurn();
  expect([await pack('long'), await pack('short')]).toEqual([
    [1, 2, null],
    [0, 1, null],
  ]);

  await halfTurn();
  await record('long');
  await halfTurn();
  expect(await pack('long')).toEqual([1, 3, START]);
  expect(await vrai.context.store.read.prisma.taskLoss.findMany({ where: { agentId: id } })).toMatchObject([
    { taskId: 'long' },
  ]);
});
