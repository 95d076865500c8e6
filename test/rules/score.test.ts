import { computeScore, computeSignature, DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';

/** The last days of the record hold `credits`, and those before them nothing. */
const ending = (...credits) => [...Array(30 - credits.length).fill(0), ...credits];
const inputs = (overrides = {}) => ({
  computed_at: '2026-11-02T00:05:00Z',
  claimed_at: '2026-01-01T00:00:00Z',
  proofs: [],
  daily_credit_s: ending(),
  active_days: 0,
  suspensions: 0,
  ...overrides,
});
const points = (name, overrides) => computeScore(inputs(overrides)).components.find((part) => part.name === name).value;

test.each([
  [[], 100],
  [['github'], 140],
  [['wallet'], 130],
  [['domain'], 150],
  [['erc8004'], 130],
  [['github', 'wallet', 'domain', 'erc8004'], 250],
])('a claim and the proofs %j give %i for identity', (proofs, expected) => {
  expect(points('identity', { proofs })).toBe(expected);
});

test.each([
  ['30 full days', '2026-01-01T00:00:00Z', Array(30).fill(DAY_S), 150],
  ['more credit than time', '2026-01-01T00:00:00Z', Array(30).fill(DAY_S + 4000), 150],
  ['one day of 30', '2026-01-01T00:00:00Z', ending(DAY_S), 5],
  ['a long day that makes up for a short one', '2026-10-30T00:00:00Z', ending(DAY_S, 82_800, 90_000), 150],
  ['a claim today', '2026-11-02T00:01:00Z', Array(30).fill(DAY_S), 0],
  ['six hours, measured against a whole day', '2026-11-01T18:00:00Z', ending(6 * HOUR_S), 38],
  ['credit from before the claim', '2026-11-01T12:00:00Z', Array(30).fill(DAY_S), 75],
  ['a day and a half since the claim', '2026-10-31T12:00:00Z', ending(DAY_S, DAY_S / 2), 100],
  ['exactly 61.5 points', '2026-11-01T00:00:00Z', ending(35_424), 62],
  ['a second short of 61.5 points', '2026-11-01T00:00:00Z', ending(35_423), 61],
])('reliability with %s', (_, claimedAt, credits, expected) => {
  expect(points('reliability', { claimed_at: claimedAt, daily_credit_s: credits })).toBe(expected);
});

test.each([
  [0, 0, 100],
  [14, 0, 100],
  [15, 0, 101],
  [63, 0, 149],
  [64, 0, 150],
  [65, 0, 150],
  [500, 1, 100],
  [20, 2, 6],
  [20, 3, 0],
])('%i active days and %i suspensions give %i for integrity', (activeDays, suspensions, expected) => {
  expect(points('integrity', { active_days: activeDays, suspensions })).toBe(expected);
});

test.each([
  [13, 'provisional', 13],
  [14, 'established', 14],
  [40, 'established', 14],
])('after %i active days the score is %s and shows %i', (activeDays, state, shown) => {
  expect(computeScore(inputs({ active_days: activeDays }))).toMatchObject({ state, active_days: shown });
});

const perfect = { daily_credit_s: Array(30).fill(DAY_S) };
test.each([
  [199, { min: 0, max: 199 }, { active_days: 63, suspensions: 1 }],
  [200, { min: 200, max: 399 }, {}],
  [399, { min: 200, max: 399 }, { ...perfect, active_days: 63 }],
  [400, { min: 400, max: 599 }, { ...perfect, active_days: 64 }],
  [550, { min: 400, max: 599 }, { ...perfect, active_days: 99, proofs: ['github', 'wallet', 'domain', 'erc8004'] }],
])('a score of %i is in the band %j', (value, band, overrides) => {
  expect(computeScore(inputs(overrides))).toMatchObject({ value, band });
});

test('a signature has a dash for each day before the claim, then the coverage in whole tenths', () => {
  const credits = ending(DAY_S, 0, 8639, 8640, 77_759, 77_760, DAY_S, DAY_S + 600);
  const signature = computeSignature(inputs({ claimed_at: '2026-10-26T23:59:59Z', daily_credit_s: credits }));
  expect(signature).toBe(`${'-'.repeat(23)}0018999`);
});

test('a claim at midnight leaves the day before it a dash', () => {
  expect(computeSignature(inputs({ claimed_at: '2026-11-01T00:00:00Z' }))).toBe(`${'-'.repeat(29)}0`);
});
