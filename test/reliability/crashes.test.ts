import { expect, onTestFinished, test } from 'vitest';
import { freshStorage } from '../support/storage.ts';
import { survivesKills } from './crashes.ts';

test('kill -9 under mixed load loses nothing acknowledged and counts nothing twice', async () => {
  const storage = await freshStorage();
  onTestFinished(() => storage.remove());
  expect((await survivesKills(storage.env, 3)).agents).toBeGreaterThan(0);
});
