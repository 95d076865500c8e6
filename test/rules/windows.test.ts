import { endOfWait, mergePeriods } from '@vrai/sdk/internal';
import { expect, test } from 'vitest';

/** '1-2 5-9' is two periods. */
const periods = (text) =>
  [...text.matchAll(/(\d+)-(\d+)/g)].map(([, start, end]) => Object.freeze({ startsAt: +start, endsAt: +end }));

test.each([
  ['', ''],
  ['10-20 21-30', '10-20 21-30'],
  ['10-20 20-30', '10-30'],
  ['10-50 20-30', '10-50'],
  ['40-50 10-20 15-45', '10-50'],
])('the periods "%s" merge into "%s"', (given, merged) => {
  expect(mergePeriods(periods(given))).toEqual(periods(merged));
});

test.each([
  ['', 200],
  ['50-100', 200],
  ['50-101', 201],
  ['120-150', 230],
  ['199-300', 301],
  ['200-300', 200],
  ['120-150 229-240', 241],
  ['0-1000', 1100],
])('with the windows "%s", a wait of 100 from 100 ends at %i', (windows, end) => {
  expect(endOfWait(100, 100, periods(windows))).toBe(end);
});
