import { expect, test } from 'vitest';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { at, checkInAt, outcomes, recordOf, secondInstance } from '../check-ins/steps.ts';

const withLimit = (limit) => startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: String(limit) } });
const reads = (vrai, length) => outcomes(Array.from({ length }, () => vrai.anyone.getStats()));

test('past the daily limit Vrai pauses until midnight, declares one window and excuses check-ins', async () => {
  const vrai = await withLimit(5);
  const agent = await vrai.register();
  await agent.checkIn();
  expect((await reads(vrai, 6)).sort()).toEqual([...Array(3).fill('ok'), ...Array(3).fill('unavailable')]);
  expect(await refusal(checkInAt(vrai, agent, '23:59:59'))).toMatchObject({ status: 503, retryAfterS: 1 });

  await checkInAt(vrai, agent, '11-03 00:00');
  expect((await vrai.operator.listDeclaredWindows()).windows).toMatchObject([
    { starts_at: at('10:15'), ends_at: at('11-03 00:00'), cause: 'daily_limit' },
  ]);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 49_500], '11-03': [1, 1, 0] });
});

test('the window starts when the limit is reached, so it covers the first agent that is turned away', async () => {
  const vrai = await withLimit(2);
  const agent = await vrai.register();
  await checkInAt(vrai, agent, '22:55:00');
  expect(await codeOf(checkInAt(vrai, agent, '23:55:02'))).toBe('unavailable');
  await checkInAt(vrai, agent, '11-03 00:55');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 3900], '11-03': [1, 1, 3300] });
});

test('the operator and health checks are neither counted nor paused', async () => {
  const vrai = await withLimit(1);
  const exempt = () => outcomes([vrai.anyone.getHealth(), vrai.anyone.getReadiness(), vrai.operator.runJobs()]);
  await exempt();
  expect((await reads(vrai, 2)).sort()).toEqual(['ok', 'unavailable']);
  expect(await exempt()).toEqual(['ok', 'ok', 'ok']);
});

test('a restart neither resets the count nor declares the window again', async () => {
  const vrai = await withLimit(2);
  await reads(vrai, 3);
  await vrai.restart();
  expect(await reads(vrai, 1)).toEqual(['unavailable']);
  const { windows } = await vrai.operator.listDeclaredWindows();
  expect(windows.filter(({ cause }) => cause === 'daily_limit')).toHaveLength(1);
});

test.runIf(POSTGRES_URL)('instances share the count', async () => {
  const vrai = await withLimit(4);
  const other = await secondInstance(vrai);
  await Promise.all([reads(vrai, 2), reads(other, 2)]);
  for (const { context } of [vrai, other, vrai]) await context.uptime.mark();
  expect([await reads(vrai, 1), await reads(other, 1)]).toEqual([['unavailable'], ['unavailable']]);
  expect((await vrai.operator.listDeclaredWindows()).windows).toHaveLength(1);
});

test('requests that a rate limit refuses do not use up the day', async () => {
  const vrai = await startVrai({ env: { VRAI_DAILY_REQUEST_LIMIT: '10', VRAI_LIMIT_SCALE: '0.01' } });
  const statuses = [];
  for (let count = 0; count < 20; count++) statuses.push((await vrai.http('/api/v1/stats')).status);
  expect(statuses).toEqual([...Array(6).fill(200), ...Array(14).fill(429)]);
  expect((await (await vrai.register()).checkIn()).claimed).toBe(false);
});

test("the limit's window cannot be removed while it pauses the service, and can once the limit is raised", async () => {
  const vrai = await withLimit(1);
  await reads(vrai, 2);
  const [{ window_id: id }] = (await vrai.operator.listDeclaredWindows()).windows;
  expect(await codeOf(vrai.operator.removeWindow(id))).toBe('window_in_force');
  await vrai.restart({ VRAI_DAILY_REQUEST_LIMIT: '10' });
  await vrai.operator.removeWindow(id);
  expect(await reads(vrai, 1)).toEqual(['ok']);
});
