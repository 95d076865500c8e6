import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { skillStatus } from '../../server/src/features/check-ins/skill-version.ts';

const release = { version: '10.1.0', majorReleasedAt: 1000 };

test.each([
  ['9.9.9', 30 * DAY_S - 1, false],
  ['9.9.9', 30 * DAY_S, true],
  ['10.0.0', 400 * DAY_S, false],
  ['11.0.0', 400 * DAY_S, false],
])('whether %s must update, %i seconds after version 10 came out: %s', (reported, age, required) => {
  expect(skillStatus(reported, 1000 + age, release)).toEqual({ version: '10.1.0', update_required: required });
});
