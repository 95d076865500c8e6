import fs, { readdirSync, readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClock } from '../../server/src/core/clock.ts';
import { findOrCreateSecret } from '../../server/src/core/data-folder.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { openStore } from '../../server/src/storage/store.ts';
import { emptyStorage } from '../server/support.ts';
import { startVrai } from '../support/index.ts';
import { POSTGRES_URL } from '../support/storage.ts';

async function open(env) {
  const store = await openStore(readSettings(env), createClock());
  onTestFinished(() => store.close());
  return store;
}

test('a first start that another overtakes uses the secret of that one', async () => {
  const { VRAI_DATA_DIR: folder } = (await emptyStorage()).env;
  const settings = readSettings({ VRAI_DATA_DIR: folder });
  let winners;
  const overtake = vi.spyOn(fs, 'writeFileSync').mockImplementationOnce((...args) => {
    overtake.mockRestore();
    syncBuiltinESMExports();
    winners = findOrCreateSecret(settings, 'VRAI_SECRET');
    fs.writeFileSync(...args);
  });
  syncBuiltinESMExports();
  expect(findOrCreateSecret(settings, 'VRAI_SECRET')).toBe(winners);
  expect([readdirSync(folder), readFileSync(join(folder, 'secret'), 'utf8')]).toEqual([['secret'], `${winners}\n`]);
});

test('while another instance holds the write lock, a migrated database opens and /readyz says that writes wait', async () => {
  const vrai = await startVrai();
  const other = await open(vrai.environment);
  await other.write(async ({ prisma }) => {
    await prisma.agent.count();
    expect(await (await open(vrai.environment)).read.prisma.agent.count()).toBe(0);
    expect((await vrai.http('/readyz')).status).toBe(503);
  });
  expect((await vrai.http('/readyz')).status).toBe(200);
});

test.runIf(POSTGRES_URL)('an instance that freezes while it migrates loses the lock to the others', async () => {
  const { env } = await emptyStorage();
  const { query } = pg.Client.prototype;
  let thaw;
  const freeze = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
    if (args[0] !== 'COMMIT') return query.apply(this, args);
    freeze.mockRestore();
    return new Promise((resolve) => (thaw = resolve)).then(() => query.apply(this, args));
  });
  const frozen = open(env);
  await vi.waitUntil(() => thaw, { timeout: 60_000 });

  const vrai = await startVrai({ env });
  expect((await vrai.register('unhindered')).handle).toBe('unhindered');
  thaw();
  await expect(frozen).rejects.toThrow();
  await vrai.stop();
});
