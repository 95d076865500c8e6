import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { startOpen } from '../api/modules/support.ts';
import { machineWithKey, newMachine } from './support/machine.ts';

test('the command opens, verifies, answers and lists a job', async () => {
  const { vrai, caller, callee } = await startOpen({ start: 'real' });
  const [asking, working] = [machineWithKey(caller, vrai.url), machineWithKey(callee, vrai.url)];
  const { job_id: id, token } = await asking.json(`job open ${callee.handle}`);
  expect(await working.json(`verify --audience ${callee.id}`, { input: token })).toMatchObject({ exit: 0, job_id: id });
  expect(await asking.vrai(`job grade ${id} bad`)).toMatchObject({ code: 0, stdout: 'Recorded.\n' });
  expect(await asking.json(`job grade ${id} good`)).toMatchObject({ exit: 1, error: { code: 'idempotency_conflict' } });
  expect(await asking.json('job grade ../key good')).toMatchObject({ exit: 2 });
  await working.vrai(`job outcome ${id} completed`);
  expect((await working.vrai('job list')).stdout).toMatch(
    new RegExp(`${id} .* ${caller.handle} +${callee.handle} +completed +bad`),
  );
  expect((await working.vrai('check-in')).stdout).toContain(`Graded bad: ${id}`);
  expect((await asking.vrai(`ratings ${callee.handle}`)).stdout).toMatch(/others +1 +0 +1 +0/);
});

test('a grade that Vrai cannot take goes with a later check-in, or fails where there is no folder to keep it', async () => {
  const { vrai, caller, callee } = await startOpen({ start: 'real' });
  const machine = machineWithKey(caller, vrai.url);
  const { job_id: id } = await caller.api.openJob({ agent: callee.id });
  await vrai.stop();
  expect(await machine.json(`job grade ${id} good`)).toMatchObject({ exit: 0, delivery: 'kept' });
  expect(await machine.json('job grade job_01KA2M7Q4E9XH3B6T8RZC5WDNF bad')).toMatchObject({ delivery: 'kept' });
  const env = { VRAI_API_KEY: caller.key, VRAI_HANDLE: caller.handle };
  expect(await newMachine(vrai.url).json(`job grade ${id} good`, { env })).toMatchObject({ exit: 4 });
  await vrai.start();
  await machine.vrai('check-in');
  expect((await caller.api.listMyGrades({ agent_ids: callee.id })).grades).toMatchObject([{ good: 1 }]);
  expect(readdirSync(dirname(machine.path(machine.fileOf(caller.handle, 'credentials')))).join()).not.toContain(
    'unsent',
  );
});
