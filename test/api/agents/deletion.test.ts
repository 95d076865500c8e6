import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { beforeEach, describe, expect, test } from 'vitest';
import { sweepUnclaimed } from '../../../server/src/features/agents/sweep.ts';
import { codeOf } from '../../support/index.ts';
import { claimInSilence, endOf, inSeconds, linkOf, miss, sharedVrai } from '../claims/support.ts';

const vrai = await sharedVrai();
let dayZero;

// Each test starts at 10:00 UTC on a day of its own, past every window that an earlier one declared.
beforeEach(() => {
  dayZero = (Math.floor(vrai.clock.now() / DAY_S) + 2) * DAY_S;
  goTo(at(0, 10));
});

const at = (day, hour = 0) => dayZero + day * DAY_S + hour * HOUR_S;
const goTo = (time) => vrai.clock.advance(time - vrai.clock.now());

async function survives(agent, time) {
  goTo(time);
  await vrai.operator.runJobs();
  return (await endOf(vrai.anyone.getAgent(agent.id))) !== 'not_found';
}

/** For `toEqual(GOES)`: whether the agent is there a second before the time, and at it. */
const around = async (agent, time) => [await survives(agent, time - 1), await survives(agent, time)];
const GOES = [true, false];

async function checkInAt(agent, ...times) {
  for (const time of times) {
    goTo(time);
    await agent.checkIn();
  }
}

function declareWindow(from, to) {
  const [starts_at, ends_at] = [from, to].map((time) => inSeconds(vrai, time - vrai.clock.now()));
  return vrai.operator.declareWindow({ starts_at, ends_at });
}

describe('an idle unclaimed agent', () => {
  test('goes when its claim expires, and its handle is free at once', async () => {
    const agent = await vrai.register();
    expect(await around(agent, at(2, 10))).toEqual(GOES);
    expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
    expect((await vrai.register(agent.handle)).id).not.toBe(agent.id);
  });

  test('stays while it has checked in today or yesterday', async () => {
    const agent = await vrai.register();
    await checkInAt(agent, at(1));
    expect(await around(agent, at(3))).toEqual(GOES);
  });

  test('is not kept by a check-in of the day before yesterday', async () => {
    const agent = await vrai.register();
    await checkInAt(agent, at(1) - 1);
    expect(await around(agent, at(2, 10))).toEqual(GOES);
  });

  test('stays while a successor is open', async () => {
    const agent = await vrai.register();
    await checkInAt(agent, at(2, 10));
    expect(await around(agent, at(4, 10))).toEqual(GOES);
  });

  test.each([
    ['used up', (agent) => miss(vrai, agent, 10)],
    ['rejected', (agent) => vrai.operator.rejectClaim(agent.claim.code)],
  ])('whose claim was %s stays until it has had the successor', async (_, end) => {
    const agent = await vrai.register();
    await end(agent);
    expect(await survives(agent, at(4, 10))).toBe(true);
    await agent.api.getMe();
    expect(await around(agent, at(6, 10))).toEqual(GOES);
  });

  test('is not kept by a used-up claim whose successor it already had', async () => {
    const agent = await vrai.register();
    const overlap = at(2, 10) - 15 * MINUTE_S;
    await checkInAt(agent, overlap);
    await miss(vrai, agent, 10);
    expect(await around(agent, overlap + 2 * DAY_S)).toEqual(GOES);
  });

  test('is given back the time inside a window', async () => {
    const agent = await vrai.register();
    await declareWindow(at(1), at(1, 5));
    expect(await around(agent, at(2, 15))).toEqual(GOES);
  });

  test('is not blamed for the days on which it could not check in', async () => {
    const agent = await vrai.register();
    await checkInAt(agent, at(1, 23));
    await declareWindow(at(2), at(4));
    expect(await around(agent, at(5))).toEqual(GOES);
  });
});

describe('after 7 days', () => {
  test('an unclaimed agent goes, whatever its check-ins and open claims', async () => {
    const agent = await vrai.register();
    await checkInAt(agent, at(7, 9));
    expect(await around(agent, at(7, 10))).toEqual(GOES);
  });

  test('so does one that never fetched its successor', async () => {
    const agent = await vrai.register();
    await miss(vrai, agent, 10);
    expect(await around(agent, at(7, 10))).toEqual(GOES);
  });

  test('not counting the time inside a window', async () => {
    const agent = await vrai.register();
    await declareWindow(at(3), at(3, 6));
    await checkInAt(agent, at(7, 9));
    expect(await around(agent, at(7, 16))).toEqual(GOES);
  });

  test('one in review stays until a person rejects its claim', async () => {
    const agent = await vrai.register();
    await claimInSilence(vrai, agent);
    expect(await survives(agent, at(20))).toBe(true);
    await vrai.operator.rejectClaim(agent.claim.code);
    expect(await survives(agent, at(20))).toBe(false);
  });

  test('one that was claimed in the last second stays, even in silence', async () => {
    const agent = await vrai.register();
    goTo(at(7, 10) - 1);
    await vrai.claim(linkOf((await agent.checkIn()).claim));
    expect(await survives(agent, at(60))).toBe(true);
  });
});

test('a released agent has 7 days from its release, and its handle is then held for 90', async () => {
  const agent = await vrai.claimed();
  goTo(at(40));
  await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
  expect(await survives(agent, at(41, 23))).toBe(true);
  await checkInAt(agent, at(46, 12));
  expect(await around(agent, at(47))).toEqual(GOES);

  goTo(at(47 + 90) - 1);
  expect(await codeOf(vrai.register(agent.handle))).toBe('handle_unavailable');
  goTo(at(47 + 90));
  expect((await vrai.register(agent.handle)).id).not.toBe(agent.id);
});

test('two sweeps at once delete each agent once, however many are due', async () => {
  goTo(at(8));
  await vrai.operator.runJobs();
  await Promise.all(Array.from({ length: 105 }, () => vrai.register()));
  goTo(at(10));
  const [first, second] = await Promise.all([sweepUnclaimed(vrai.context), sweepUnclaimed(vrai.context)]);
  expect(first + second).toBe(105);
});
