import { HOUR_S } from '@vrai/sdk';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refusal, START, startVrai } from '../../support/index.ts';
import { at, checkInAt, outcomes, recordOf } from './steps.ts';

test('a check-in answers with the interval, the skill, the score and the empty modules', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  expect(await agent.checkIn({ status: [], shield_reports: [], ledger: [] })).toEqual({
    claimed: true,
    claim: null,
    next_heartbeat_s: 3600,
    skill: { version: '1.3.0', update_required: false },
    jobs: [],
    shield_feed: { since: START, added: [], removed: [] },
    notices: [],
    score: { value: 200, state: 'provisional' },
  });
});

test('on time earns the gap, late earns nothing, and the next deadline follows the late one', async () => {
  const vrai = await startVrai();
  const [punctual, late] = [await vrai.register(), await vrai.register()];
  await Promise.all([punctual.checkIn(), late.checkIn()]);
  await checkInAt(vrai, punctual, '11:25:00');
  await checkInAt(vrai, late, '11:25:01', '12:35:01');
  expect(await recordOf(vrai, punctual)).toEqual({ '11-02': [2, 2, 4200] });
  expect(await recordOf(vrai, late)).toEqual({ '11-02': [3, 2, 4200] });
});

test('a check-in is too soon for 1,199 seconds, and counts at 1,200', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await agent.checkIn();
  vrai.clock.set(at('10:34:59'));
  expect(await refusal(agent.checkIn())).toMatchObject({ status: 429, code: 'heartbeat_too_soon', retryAfterS: 1 });
  await checkInAt(vrai, agent, '10:35');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 1200] });
});

test('a burst counts once, and the next hour is on time', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await agent.checkIn();
  expect((await refusal(checkInAt(vrai, agent, '10:15:10'))).retryAfterS).toBe(1190);
  expect((await refusal(checkInAt(vrai, agent, '10:15:23'))).retryAfterS).toBe(1177);
  await checkInAt(vrai, agent, '11:15');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [2, 2, 3600] });
});

test('of different check-ins at once, one counts', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  const results = await outcomes([agent.checkIn(), agent.checkIn(), agent.checkIn()]);
  expect(results.sort()).toEqual(['heartbeat_too_soon', 'heartbeat_too_soon', 'ok']);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [1, 1, 0] });
});

test("the agent's own clock never affects timing", async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  for (const sentAt of ['2099-01-01T00:00:00Z', '1970-01-01T00:00:00.123456+05:30', '2026-11-02t10:15:00z']) {
    await agent.checkIn({ sent_at: sentAt });
    vrai.clock.advance(HOUR_S);
  }
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [3, 3, 7200] });
});

test('credit goes to the UTC day on which the check-in arrives', async () => {
  const vrai = await startVrai();
  const [before, after] = [await vrai.register(), await vrai.register()];
  await checkInAt(vrai, before, '23:00');
  await checkInAt(vrai, after, '23:00');
  await checkInAt(vrai, before, '23:59:59');
  await checkInAt(vrai, after, '11-03 00:00');
  expect(await recordOf(vrai, before)).toEqual({ '11-02': [2, 2, 3599] });
  expect(await recordOf(vrai, after)).toEqual({ '11-02': [1, 1, 0], '11-03': [1, 1, 3600] });
});

test('the end of daylight saving time leaves 24 check-ins in the day', async () => {
  vi.stubEnv('TZ', 'America/New_York');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(new Date(at('11-01 05:15')).getHours()).toBe(new Date(at('11-01 06:15')).getHours());

  const vrai = await startVrai({ start: at('10-31 23:15') });
  const agent = await vrai.claimed();
  for (let hour = 0; hour <= 24; hour++) {
    await agent.checkIn();
    vrai.clock.advance(HOUR_S);
  }
  expect(await recordOf(vrai, agent)).toEqual({ '10-31': [1, 1, 0], '11-01': [24, 24, 86_400] });
});

test('a check-in is judged by the interval that the previous answer asked for', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await agent.checkIn();

  await vrai.operator.setBusy({ busy: true });
  expect((await vrai.anyone.getService()).busy).toBe(true);
  const lateForTheHour = await checkInAt(vrai, agent, '12:15');
  expect(lateForTheHour.next_heartbeat_s).toBe(7200);

  await vrai.operator.setBusy({ busy: false });
  const onTimeForTwo = await checkInAt(vrai, agent, '14:25');
  expect(onTimeForTwo.next_heartbeat_s).toBe(3600);
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [3, 2, 7800] });
});

test('the busy switch outlasts a restart', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await vrai.operator.setBusy({ busy: true });
  await vrai.restart();
  expect((await agent.checkIn()).next_heartbeat_s).toBe(7200);
});

test('an agent is online until its deadline has passed', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ online: false, last_check_in_at: null });
  await agent.checkIn();
  vrai.clock.set(at('11:25:00'));
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ online: true, last_check_in_at: START });
  vrai.clock.set(at('11:25:01'));
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ online: false, last_check_in_at: START });
});
