import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { startVrai } from '../support/index.ts';
import { POSTGRES_URL } from '../support/storage.ts';

/** In another process, because closing a file here would drop the locks that SQLite holds on it. */
function isOnDisk(vrai, text) {
  return spawnSync('grep', ['-rqiF', text, vrai.environment.VRAI_DATA_DIR]).status === 0;
}

async function withAgent() {
  const vrai = await startVrai();
  const agent = await vrai.claimed(undefined, 'Leaving_Person', { description: 'Counts the herons' });
  return { vrai, agent, owner: await vrai.strongOwnerOf(agent) };
}

test.skipIf(POSTGRES_URL)('once a deletion is answered, no file holds the agent or the owner', async () => {
  const { vrai, agent, owner } = await withAgent();
  expect(isOnDisk(vrai, 'Counts the herons')).toBe(true);
  await owner.deleteAgent(agent.id);
  expect([isOnDisk(vrai, 'Counts the herons'), isOnDisk(vrai, 'Leaving_Person')]).toEqual([false, true]);
  await owner.deleteOwner();
  expect(isOnDisk(vrai, 'Leaving_Person')).toBe(false);
});

test.skipIf(POSTGRES_URL)(
  'a deletion during a backup succeeds, and the first write after it clears the log',
  async () => {
    const { vrai, agent, owner } = await withAgent();
    const backup = new Database(join(vrai.environment.VRAI_DATA_DIR, 'vrai.db'), { readonly: true });
    backup.exec('BEGIN; SELECT count(*) FROM Agent');
    await owner.deleteAgent(agent.id);
    expect(isOnDisk(vrai, 'Counts the herons')).toBe(true);
    backup.close();
    await vrai.register();
    expect(isOnDisk(vrai, 'Counts the herons')).toBe(false);
  },
);
