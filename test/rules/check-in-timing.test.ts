import { DAY_S } from '@vrai/sdk';
import { judgeCheckIn } from '@vrai/sdk/internal';
import { expect, test } from 'vitest';

const hourly = { at: 0, intervalS: 3600 };
const busy = { at: 0, intervalS: 7200 };
const LATE = { onTime: false, credits: [] };

test('a first check-in is on time and earns nothing', () => {
  expect(judgeCheckIn(null, 5000, [])).toEqual({ onTime: true, credits: [] });
});

test.each([
  [hourly, 4200],
  [busy, 7800],
])('after %j the last second on time is %i', (previous, deadline) => {
  expect(judgeCheckIn(previous, deadline, [])).toEqual({ onTime: true, credits: [{ day: 0, seconds: deadline }] });
  expect(judgeCheckIn(previous, deadline + 1, [])).toEqual(LATE);
});

test('credit goes to the day of arrival, even inside a window', () => {
  const verdict = judgeCheckIn({ at: DAY_S - 3000, intervalS: 3600 }, DAY_S + 600, [{ startsAt: 0, endsAt: 1e6 }]);
  expect(verdict.credits).toEqual([{ day: 1, seconds: 3600 }]);
});

test.each([
  ['ends just before the expected time', 3000, 3599, false],
  ['ends at the expected time', 3000, 3600, true],
  ['lies between the expected time and the deadline', 3601, 4199, true],
  ['starts at the deadline', 4200, 5000, true],
  ['starts just after the deadline', 4201, 5000, false],
])('a window that %s', (_, startsAt, endsAt, excuses) => {
  expect(judgeCheckIn(hourly, 6000, [{ startsAt, endsAt }]).onTime).toBe(excuses);
});

test.each([hourly, busy])('after %j the excuse lasts one interval past the window', (previous) => {
  const windows = [{ startsAt: 3000, endsAt: 10_000 }];
  expect(judgeCheckIn(previous, 10_000 + previous.intervalS, windows).onTime).toBe(true);
  expect(judgeCheckIn(previous, 10_001 + previous.intervalS, windows)).toEqual(LATE);
});

test('of two windows that excuse a check-in, the later one counts', () => {
  const windows = [
    { startsAt: 3500, endsAt: 3700 },
    { startsAt: 4100, endsAt: 9000 },
  ];
  expect(judgeCheckIn(hourly, 12_600, windows).onTime).toBe(true);
});

test('an excused gap is credited to each day that it covers', () => {
  const previous = { at: DAY_S - 1000, intervalS: 3600 };
  expect(judgeCheckIn(previous, 2 * DAY_S + 500, [{ startsAt: DAY_S, endsAt: 2 * DAY_S }]).credits).toEqual([
    { day: 0, seconds: 1000 },
    { day: 1, seconds: DAY_S },
    { day: 2, seconds: 500 },
  ]);
});

test.each([
  ['covers the next try', 10_790, 10_810, 14_410],
  ['comes within a minute of it', 10_860, 10_870, 14_470],
  ['ends more than a minute before it', 10_000, 10_739, 11_600],
  ['begins more than a minute after it', 10_861, 11_000, 11_600],
])('after a first window, a second that %s', (_, startsAt, endsAt, deadline) => {
  const windows = [
    { startsAt: 3000, endsAt: 8000 },
    { startsAt, endsAt },
  ];
  expect([deadline, deadline + 1].map((now) => judgeCheckIn(hourly, now, windows).onTime)).toEqual([true, false]);
});
