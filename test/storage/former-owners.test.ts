import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { migrationsFolder } from '../../server/src/storage/migrate.ts';
import { freshStorage, onPostgres, POSTGRES_URL } from '../support/storage.ts';

async function emptyDatabase() {
  if (!POSTGRES_URL) {
    const database = new Database(':memory:');
    return { run: (sql) => database.exec(sql), rows: (sql) => database.prepare(sql).all() };
  }
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const run = (sql) => onPostgres(sql, env.VRAI_DATABASE_URL);
  return { run, rows: async (sql) => (await run(sql)).rows };
}

test('the upgrade from 0.2.0 gives events and private cards to the owner of their time', async () => {
  const folder = migrationsFolder(POSTGRES_URL ? 'postgresql' : 'sqlite');
  const migrations = readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'));
  const { run, rows } = await emptyDatabase();
  await run(`${migrations.slice(0, 2).join('')}
    INSERT INTO "Owner" ("id", "nameKey", "createdAt") VALUES ('next', 'x:bo', 30);
    INSERT INTO "Agent" ("id", "handle", "runtime", "modelFamily", "createdAt", "keyEpoch", "suspensions", "proofs",
      "eventBytes", "ownerId", "claimedAt") VALUES ('agt', 'tide', 'other', 'other', 1, 0, '[]', '[]', 4990000, 'next', 30);
    INSERT INTO "Card" ("agentId", "revision", "status", "searchable") VALUES ('agt', 2, 'private', false);
    INSERT INTO "CardRevision" VALUES ('agt', 1, '', 'private', 10, '{}'), ('agt', 2, '', 'private', 40, '{}');
    INSERT INTO "Event" ("id", "subjectId", "actor", "at", "body") VALUES
      ('1', 'agt', 'reported', 10, '{"type":"agent.released","data":{"text":"\\u0000"}}'),
      ('2', 'agt', 'owner', 20, '{"type":"agent.released"}'),
      ('3', 'former', 'owner', 20, '{"type":"owner.agent_released","data":{"agent_id":"agt"}}'),
      ('4', 'agt', 'reported', 40, '{"type":"a"}');`);
  await run(migrations.slice(2).join(''));

  expect(await rows('SELECT "type", "ownerId" FROM "Event" ORDER BY "id"')).toEqual([
    { type: null, ownerId: 'former' },
    { type: 'agent.released', ownerId: null },
    { type: 'owner.agent_released', ownerId: null },
    { type: null, ownerId: 'next' },
  ]);
  expect(await rows('SELECT "keptFor" FROM "CardRevision" ORDER BY "revision"')).toEqual([
    { keptFor: 'former' },
    { keptFor: null },
  ]);
  expect(await rows('SELECT * FROM "Agent"')).toMatchObject([{ keyReleasedAt: 20, lossesForgottenAt: 10 }]);
});
