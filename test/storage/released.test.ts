import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, migrationsFolder } from '../../server/src/storage/migrate.ts';
import { migrateSqlite } from '../../server/src/storage/sqlite.ts';
import { startVrai } from '../support/index.ts';
import { freshStorage, POSTGRES_URL } from '../support/storage.ts';
import { answersOf, RELEASED_DATA, RELEASED_ENV } from './released.ts';

async function storeInSqlite(env, migrations, tables) {
  mkdirSync(env.VRAI_DATA_DIR);
  const file = join(env.VRAI_DATA_DIR, 'vrai.db');
  await migrateSqlite(file, migrations);
  const database = new Database(file);
  for (const [table, rows] of Object.entries(tables)) {
    for (const row of rows) {
      const columns = Object.keys(row);
      database.prepare(`INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (@${columns.join(', @')})`).run(row);
    }
  }
  database.close();
}

async function storeInPostgres(env, migrations, tables) {
  const client = new pg.Client(env.VRAI_DATABASE_URL);
  await client.connect();
  await migrate('postgresql', migrations, { execQuery: (sql) => client.query(sql) });
  for (const [table, rows] of Object.entries(tables)) {
    await client.query(`INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`, [
      JSON.stringify(rows),
    ]);
  }
  await client.end();
}

test.each(readdirSync(RELEASED_DATA))('the data in %s opens whole, with its keys and links working', async (name) => {
  const { migrations, at, held, tables, answers } = JSON.parse(readFileSync(join(RELEASED_DATA, name), 'utf8'));
  const { env, folder, remove } = await freshStorage();
  onTestFinished(remove);

  const thatRelease = join(folder, 'migrations');
  const all = migrationsFolder(POSTGRES_URL ? 'postgresql' : 'sqlite');
  for (const file of readdirSync(all).sort().slice(0, migrations)) cpSync(join(all, file), join(thatRelease, file));
  await (POSTGRES_URL ? storeInPostgres : storeInSqlite)(env, thatRelease, tables);

  const vrai = await startVrai({ env: { ...env, ...RELEASED_ENV }, start: at });
  const now = await answersOf(vrai, held);
  // The stop for the upgrade is itself a window.
  const moment = at.replace('.000', '');
  expect(now.windows.windows.shift()).toEqual({ causes: ['downtime'], starts_at: moment, ends_at: moment });
  expect(now).toMatchObject(answers);
});
