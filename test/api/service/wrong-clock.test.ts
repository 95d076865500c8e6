import { DAY_S, HOUR_S, toTimestamp } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { checkInBody, codeOf, startVrai } from '../../support/index.ts';
import { at, checkInAt, recordOf } from '../check-ins/steps.ts';
import { recover } from '../owners/support.ts';
import { liveAgent } from '../trust/support.ts';

const YEAR_S = 365 * DAY_S;

/** Two agents with the same two days of history, which end with a check-in at 11-04 10:15. It is then 10:40. */
async function withHistory() {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '1' } });
  const [agent, twin] = [await liveAgent(vrai), await liveAgent(vrai)];
  const lastBody = checkInBody();
  for (let hour = 1; hour <= 48; hour++) {
    vrai.clock.advance(HOUR_S);
    await Promise.all([agent.checkIn(hour === 48 ? lastBody : {}), twin.checkIn()]);
  }
  await vrai.operator.runJobs();
  vrai.clock.set(at('11-04 10:40'));
  return { vrai, agent, twin, lastBody };
}

async function figuresOf({ anyone }, { id }) {
  const [{ heartbeats, score }, { online, last_check_in_at }] = [await anyone.getAgent(id), await anyone.getScore(id)];
  return { heartbeats, value: score.value, activeDays: score.active_days, online, last_check_in_at };
}

const restartWith = async (vrai, seconds) => {
  await vrai.stop();
  vrai.clock.advance(seconds);
  await vrai.start();
};
const setWhileRunning = (vrai, seconds) => vrai.jump(seconds);

describe.each([
  ['a year ahead', YEAR_S, setWhileRunning],
  ['8 hours ahead', 8 * HOUR_S, setWhileRunning],
  ['a year ahead from the start', YEAR_S, restartWith],
  ['a year behind', -YEAR_S, setWhileRunning],
  ['a year behind from the start', -YEAR_S, restartWith],
])('a clock that is %s for two seconds', (_, offsetS, move) => {
  test('leaves no trace on records, scores, deletions or windows', async () => {
    const { vrai, agent, twin, lastBody } = await withHistory();
    const waiting = await vrai.register();
    const before = await figuresOf(vrai, agent);

    await move(vrai, offsetS);
    await agent.checkIn();
    const newcomer = await vrai.register();
    await vrai.operator.runJobs();
    vrai.clock.advance(2);
    await move(vrai, -offsetS);
    await vrai.operator.runJobs();

    expect(await figuresOf(vrai, agent)).toEqual(before);
    expect(await agent.api.checkIn(lastBody)).toMatchObject({ shield_feed: { since: at('11-04 10:15') } });
    expect((await vrai.anyone.listWindows()).windows).toEqual([
      {
        starts_at: at('11-04 10:40:00'),
        ends_at: expect.stringMatching(/^2026-11-04T10:40:02Z$/),
        causes: ['downtime'],
      },
    ]);
    for (const each of [agent, twin]) await checkInAt(vrai, each, '11-04 11:15', '11-04 12:15');
    await vrai.operator.runJobs();
    expect((await newcomer.api.getMe()).claim).toMatchObject({ code: newcomer.claim.code });
    expect(await waiting.api.getMe()).toMatchObject({ state: 'unclaimed' });

    vrai.clock.set(at('11-04 13:25:01'));
    expect((await vrai.anyone.searchCards({ online: true })).cards).toEqual([]);
    expect(await recordOf(vrai, agent)).toEqual(await recordOf(vrai, twin));
  });
});

test('what was dated in the future is dated now once the clock is put right', async () => {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '1' } });
  await vrai.jump(YEAR_S);
  const agent = await vrai.claimed();
  await agent.checkIn();
  const owner = await vrai.strongOwnerOf(agent);
  for (let count = 1; count < 10; count++) await vrai.register();
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  await vrai.operator.reinstateAgent(agent.id);
  await vrai.jump(-YEAR_S);

  const now = toTimestamp(vrai.clock.now());
  expect(await agent.api.getMe()).toMatchObject({ created_at: now, claimed_at: now });
  expect((await owner.getOwner()).session.strong_until).toBe(at('10:45'));
  await vrai.register();
  await agent.api.rotateKey();
  const { events } = await vrai.operator.listAllEvents({ limit: 100 });
  expect(events[0]).toMatchObject({ event: { type: 'key.rotated' } });
  expect(new Set(events.map(({ recorded_at }) => recorded_at))).toEqual(new Set([now]));

  vrai.clock.advance(91 * DAY_S);
  await vrai.operator.runJobs();
  expect((await vrai.anyone.getScore(agent.id)).inputs).toMatchObject({ suspensions: 0 });
});

test('a recovery neither completes early nor lasts longer for a clock that was wrong', async () => {
  const vrai = await startVrai();
  const { browser, recovery } = await recover(vrai, await vrai.claimed());
  await vrai.jump(YEAR_S);
  expect(await codeOf(browser.completeRecovery())).toBe('recovery_not_ready');
  await vrai.jump(-YEAR_S);
  expect(await browser.getRecovery()).toEqual(recovery);
});

test('a clock that had always been ahead is put right, and the next hourly check-in counts', async () => {
  const vrai = await startVrai({ start: at('18:15') });
  const agent = await vrai.claimed();
  await agent.checkIn();
  await vrai.jump(-8 * HOUR_S);
  await checkInAt(vrai, agent, '11:15', '12:15');
  expect(await recordOf(vrai, agent)).toEqual({ '11-02': [3, 3, 7200] });
});
