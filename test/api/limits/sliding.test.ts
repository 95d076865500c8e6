import { expect, test } from 'vitest';
import { RateLimits } from '../../../server/src/core/rate-limits.ts';
import { refusal, startVrai } from '../../support/index.ts';

test('no hour holds more than its share, wherever it begins', async () => {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '1' } });
  await vrai.register();
  vrai.clock.advance(3590);
  for (let count = 0; count < 9; count++) await vrai.register();
  expect((await refusal(vrai.register())).retryAfterS).toBe(10);
  vrai.clock.advance(10);
  await vrai.register();
  expect((await refusal(vrai.register())).retryAfterS).toBe(3590);
});

test('a locked-out agent stays locked out while any number of others call', () => {
  let now = 0;
  const limits = new RateLimits({ now: () => now }, 1);
  const checkIn = (agent) => limits.spend(['check_in'], agent);
  for (let count = 0; count < 60; count++) checkIn('noisy');
  expect(() => checkIn('noisy')).toThrow('rate_limited');
  for (let other = 0; other < 120_000; other++) checkIn(`other-${other}`);
  now = 3599;
  expect(() => checkIn('noisy')).toThrow('rate_limited');
  now = 3600;
  expect(() => checkIn('noisy')).not.toThrow();
});
