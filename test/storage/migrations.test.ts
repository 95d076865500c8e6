import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { diffModels } from '../../codegen/database/diff.ts';
import { readModels } from '../../codegen/database/schema.ts';
import { migrationsFolder } from '../../server/src/storage/migrate.ts';
import { migrateSqlite } from '../../server/src/storage/sqlite.ts';
import { ROOT, run } from '../support/process.ts';
import { freshStorage, onPostgres, POSTGRES_URL } from '../support/storage.ts';

async function scratch(postgresUrl = null) {
  const storage = await freshStorage(postgresUrl);
  onTestFinished(() => storage.remove());
  return storage;
}

function allMigrations(dialect) {
  const folder = migrationsFolder(dialect);
  return readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'));
}

test("SQLite's migrations build what the models describe", async () => {
  const catalog = (sql) => {
    const database = new Database(':memory:').exec(sql);
    const across = (pragma, columns) =>
      database.prepare(`SELECT m.name AS of, ${columns} FROM sqlite_master m, ${pragma}(m.name) p ORDER BY 1, 2`).all();
    return [
      across('pragma_table_info', 'p.name, p.type, p."notnull", p.dflt_value, p.pk'),
      across('pragma_index_list', 'p.name, p."unique", p.partial'),
      across('pragma_index_info', 'p.seqno, p.name'),
      across('pragma_foreign_key_list', 'p."from", p."table", p."to", p.on_delete'),
    ];
  };
  expect(catalog(allMigrations('sqlite').join(''))).toEqual(catalog(await diffModels('sqlite', '', readModels())));
});

test.runIf(POSTGRES_URL)("PostgreSQL's migrations build what the models describe", async () => {
  const catalog = async (sql) => {
    const url = (await scratch(POSTGRES_URL)).env.VRAI_DATABASE_URL;
    await onPostgres(sql, url);
    const results = await onPostgres(
      `SELECT table_name, column_name, data_type, is_nullable, column_default, collation_name
         FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1, 2;
       SELECT indexdef FROM pg_indexes WHERE schemaname = 'public' ORDER BY 1;
       SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'public'::regnamespace ORDER BY 1`,
      url,
    );
    return results.map(({ rows }) => rows);
  };
  expect(await catalog(allMigrations('postgresql').join(''))).toEqual(
    await catalog(await diffModels('postgresql', '', readModels(), POSTGRES_URL)),
  );
});

/** A migrated database with an owner and a post, and a way to give it one more migration. */
async function withOwner() {
  const { folder } = await scratch();
  const [file, migrations] = [join(folder, 'test.db'), join(folder, 'migrations (copy)')];
  cpSync(migrationsFolder('sqlite'), migrations, { recursive: true });
  await migrateSqlite(file, migrations);
  const database = new Database(file);
  onTestFinished(() => void database.close());
  database.exec(`INSERT INTO Owner (id, nameKey, createdAt) VALUES ('own', 'x:ada', 1);
                 INSERT INTO Post (id, ownerId, authorChecked, acceptedAt) VALUES ('20', 'own', 1, 1)`);
  return {
    file,
    count: (table) => database.prepare(`SELECT count(*) FROM ${table}`).pluck().get(),
    migrateWith(sql) {
      writeFileSync(join(migrations, '999.do.next.sql'), sql);
      return migrateSqlite(file, migrations);
    },
  };
}

test('rebuilding a table keeps its child rows', async () => {
  const { count, migrateWith } = await withOwner();
  const rebuild = await diffModels(
    'sqlite',
    readModels(),
    readModels().replace('model Owner {', 'model Owner {\n  level Int @default(1)'),
  );
  expect(rebuild).toContain('DROP TABLE "Owner"');
  await migrateWith(rebuild);
  expect([count('Owner WHERE level = 1'), count('Post')]).toEqual([1, 1]);
});

test('alerts that were waiting in a database of version 1 are still there', () => {
  const [first, ...later] = allMigrations('sqlite');
  const database = new Database(':memory:').exec(`PRAGMA foreign_keys = OFF; ${first}
    INSERT INTO Owner (id, nameKey, createdAt) VALUES ('own_1', 'x:ada', 0);
    INSERT INTO Webhook VALUES ('own_1', 'url', 'secret', 0, 'failed', 5);
    INSERT INTO Delivery VALUES ('msg', 'own_1', 'agt', '{}', 2, 9)`);
  database.exec(later.join(''));
  const waiting = database.prepare('SELECT * FROM Delivery JOIN Destination d ON d.id = destinationId').all();
  const alert = { ownerId: 'own_1', agentId: 'agt', body: '{}', attempts: 2, dueAt: 9 };
  const webhook = { id: 'dst_1', state: 'active', sealedAddress: 'url', sealedSecret: 'secret', lastResult: 'failed' };
  expect(waiting).toMatchObject([{ ...alert, ...webhook }]);
});

test.each([
  ['fails halfway', 'DELETE FROM Post; SELECT id FROM nowhere;', 'nowhere'],
  ['would orphan rows', 'DELETE FROM Owner;', 'without their parent'],
])('a migration that %s changes nothing', async (_name, sql, message) => {
  const { count, migrateWith } = await withOwner();
  await expect(migrateWith(sql)).rejects.toThrow(message);
  expect([count('Owner'), count('Post')]).toEqual([1, 1]);
});

test('a database of a newer release is refused', async () => {
  const { file, migrateWith } = await withOwner();
  await migrateWith('CREATE TABLE Future (id TEXT);');
  await expect(migrateSqlite(file, migrationsFolder('sqlite'))).rejects.toThrow('newer release');
});

test.runIf(POSTGRES_URL)('a change of the models is written once, even if it was committed first', async () => {
  const { folder: cwd } = await scratch();
  for (const path of ['package.json', 'codegen/database', 'server/prisma']) {
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'));
  const git = (...args) => run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd });
  const commit = () => git('add', 'server').then(() => git('commit', '-m', 'Change'));
  const env = { TEST_DATABASE_URL: POSTGRES_URL };
  const migration = () => run('node_modules/.bin/tsx', ['codegen/database/migration.ts', 'next'], { cwd, env });
  await git('init');
  await commit();
  appendFileSync(join(cwd, 'server/prisma/models.prisma'), 'model Future {\n  id String @id\n}\n');
  await commit();

  const written = (await migration()).stdout.match(/(?<=Wrote ).*/g);
  expect(written.map((file) => readFileSync(file, 'utf8').match(/CREATE TABLE \S+/g))).toEqual(
    Array(2).fill(['CREATE TABLE "Future"']),
  );
  expect(await migration()).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('not committed') });
  await commit();
  expect(await migration()).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('No table') });
});
