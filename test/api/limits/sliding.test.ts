import { expect, test } from 'vitest';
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
