import { DAY_S } from '@vrai/sdk';
import { expect, test, vi } from 'vitest';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { POSTGRES_URL } from '../../support/storage.ts';
import { at, checkInAt, downtime, recordOf, secondInstance } from '../check-ins/steps.ts';

const period = (from, until) => ({ starts_at: at(from), ends_at: at(until) });
const windowsOf = async (vrai) => (await vrai.anyone.listWindows()).windows;

test("Vrai's own downtime is not blamed on an agent that comes back within its interval", async () => {
  const vrai = await startVrai({ start: at('08:15') });
  const [next, last, tooLate, alreadyLate] = await Promise.all([1, 2, 3, 4].map(() => vrai.claimed()));
  await alreadyLate.checkIn();
  for (const agent of [next, last, tooLate]) await checkInAt(vrai, agent, '09:15');
  await downtime(vrai, '10:05', '12:40');
  expect(await windowsOf(vrai)).toEqual([{ ...period('10:05', '12:40'), causes: ['downtime'] }]);

  await checkInAt(vrai, next, '13:15');
  await alreadyLate.checkIn();
  await checkInAt(vrai, last, '13:40:00');
  await checkInAt(vrai, tooLate, '13:40:01');
  expect(await recordOf(vrai, next)).toEqual({ '11-02': [2, 2, 14_400] });
  expect(await recordOf(vrai, last)).toEqual({ '11-02': [2, 2, 15_900] });
  expect(await recordOf(vrai, tooLate)).toEqual({ '11-02': [2, 1, 0] });
  expect(await recordOf(vrai, alreadyLate)).toEqual({ '11-02': [2, 1, 0] });
});

test('a stop is a window however brief it is, and stops that touch are stored as one', async () => {
  const vrai = await startVrai();
  await downtime(vrai, '10:20:00', '10:20:01');
  await downtime(vrai, '10:20:01', '10:20:03');
  expect((await vrai.operator.listDeclaredWindows()).windows).toMatchObject([period('10:20:00', '10:20:03')]);
});

test('a long downtime is credited to every day that it covers', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await checkInAt(vrai, agent, '23:00');
  await downtime(vrai, '23:30', '11-04 01:30');
  await checkInAt(vrai, agent, '11-04 02:00');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 3600], '11-03': [0, 0, DAY_S], '11-04': [1, 1, 7200] });
});

test('the first check-in after the database comes back is excused', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  vi.spyOn(vrai.context.store, 'writeKeepingCache').mockRejectedValueOnce(new Error('ECONNREFUSED'));
  await expect(vrai.context.uptime.mark()).rejects.toThrow('ECONNREFUSED');
  await checkInAt(vrai, agent, '13:15');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 10_800] });
});

test.runIf(POSTGRES_URL)('one instance that restarts while another serves declares nothing', async () => {
  const vrai = await startVrai();
  const other = await secondInstance(vrai);
  await vrai.stop();
  for (const { clock } of [vrai, other]) clock.set(at('12:00'));
  await other.context.uptime.mark();
  await vrai.start();
  expect(await windowsOf(vrai)).toEqual([]);
});

test("the operator's window excuses a missed deadline, until it is removed", async () => {
  const vrai = await startVrai();
  const [excused, late] = [await vrai.register(), await vrai.register()];
  await Promise.all([excused.checkIn(), late.checkIn()]);
  const window = await vrai.operator.declareWindow({ starts_at: '2026-11-02T12:00:00+01:00', ends_at: at('12:00') });
  expect(window).toMatchObject({ ...period('11:00', '12:00'), cause: 'operator' });
  expect((await vrai.operator.listDeclaredWindows()).windows).toEqual([window]);
  await checkInAt(vrai, excused, '12:15');

  await vrai.operator.removeWindow(window.window_id);
  expect(await codeOf(vrai.operator.removeWindow(window.window_id))).toBe('not_found');
  await late.checkIn();
  expect(await recordOf(vrai, excused)).toEqual({ '11-02': [2, 2, 7200] });
  expect(await recordOf(vrai, late)).toEqual({ '11-02': [2, 1, 0] });
});

test('windows that touch are one, whatever their causes', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await agent.checkIn();
  await vrai.operator.declareWindow(period('12:00', '14:00'));
  await vrai.operator.declareWindow(period('14:00:01', '18:00'));
  await downtime(vrai, '11:00', '12:00');
  expect(await windowsOf(vrai)).toEqual([
    { ...period('11:00', '14:00'), causes: ['downtime', 'operator'] },
    { ...period('14:00:01', '18:00'), causes: ['operator'] },
  ]);
  await checkInAt(vrai, agent, '15:00');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 17_100] });
});

test('a declared window ends after it starts, lasts at most 31 days and starts within a year', async () => {
  const { operator } = await startVrai();
  for (const [window, field] of [
    [period('12:00', '12:00'), 'ends_at'],
    [period('12:00', '11:00'), 'ends_at'],
    [period('12:00', '12-03 12:00:01'), 'ends_at'],
    [{ starts_at: '2062-11-02T12:00:00Z', ends_at: '2062-11-02T13:00:00Z' }, 'starts_at'],
    [{ starts_at: '2026-12-31T23:59:60Z', ends_at: '2027-01-01T01:00:00Z' }, 'starts_at'],
  ]) {
    expect(await refusal(operator.declareWindow(window))).toMatchObject({ code: 'invalid_field', field });
  }
  const longest = await operator.declareWindow(period('12:00', '12-03 12:00'));
  expect((await operator.listDeclaredWindows()).windows).toEqual([longest]);
});
