import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { emptyStorage, serve } from './support.ts';

const lengthsOf = async ({ anyone }) =>
  (await anyone.listWindows()).windows.map(
    ({ starts_at, ends_at }) => (Date.parse(ends_at) - Date.parse(starts_at)) / 1000,
  );

test('a process that is frozen while its clock moves on declares the gap when it wakes', async () => {
  const server = await serve((await emptyStorage()).env);
  const agent = await server.register();
  await agent.checkIn();
  process.kill(server.pid, 'SIGSTOP');
  const shifted = server.shiftClock(64 * HOUR_S * 1000);
  process.kill(server.pid, 'SIGCONT');
  await shifted;

  expect(await server.anyone.getScore(agent.id)).toMatchObject({ online: true });
  expect((await lengthsOf(server)).map((seconds) => Math.round(seconds / HOUR_S))).toEqual([64]);
  await server.operator.runJobs();
  expect(await agent.api.getMe()).toMatchObject({ state: 'unclaimed' });

  await server.shiftClock(0);
  expect((await lengthsOf(server)).map((seconds) => Math.round(seconds / HOUR_S))).toEqual([0]);
});

test('a restart is a window however quick it is', async () => {
  const { env } = await emptyStorage();
  await (await serve(env)).stop();
  expect(await lengthsOf(await serve(env))).toHaveLength(1);
});
