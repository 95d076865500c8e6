import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { Keyring } from '../../server/src/core/keyring.ts';
import { deliverAlerts } from '../../server/src/features/alerts/deliver.ts';
import { migrate, migrationsFolder } from '../../server/src/storage/migrate.ts';
import { migrateSqlite } from '../../server/src/storage/sqlite.ts';
import { forThisTest } from '../outbound/support.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startVrai } from '../support/index.ts';
import { run, vraiServer } from '../support/process.ts';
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

const recorded = (name) => JSON.parse(readFileSync(join(RELEASED_DATA, name), 'utf8'));

async function storedBy({ migrations, tables }) {
  const { env, folder, remove } = await freshStorage();
  onTestFinished(remove);

  const thatRelease = join(folder, 'migrations');
  const all = migrationsFolder(POSTGRES_URL ? 'postgresql' : 'sqlite');
  for (const file of readdirSync(all).sort().slice(0, migrations)) cpSync(join(all, file), join(thatRelease, file));
  await (POSTGRES_URL ? storeInPostgres : storeInSqlite)(env, thatRelease, tables);
  return { env: { ...env, ...RELEASED_ENV }, folder };
}

async function upgrade(release, settings = {}) {
  return startVrai({ env: { ...(await storedBy(release)).env, ...settings }, start: release.at });
}

test.each(readdirSync(RELEASED_DATA))('the data in %s opens whole, with its keys and links working', async (name) => {
  const { at, held, answers } = recorded(name);
  const vrai = await upgrade(recorded(name));
  const now = await answersOf(vrai, held);
  // The stop for the upgrade is itself a window.
  const moment = at.replace('.000', '');
  const stop = { causes: ['downtime'], starts_at: moment, ends_at: moment };
  const declared = answers.windows.windows.filter(({ causes }) => !causes.includes('downtime'));
  expect(now).toMatchObject({ ...answers, windows: { windows: [stop, ...declared] } });
});

test.each(readdirSync(RELEASED_DATA).filter((name) => recorded(name).tables.Webhook))(
  'an alert that waited in %s is sent under its old id and secret',
  async (name) => {
    const release = recorded(name);
    const receiver = await forThisTest(startWebhookReceiver());
    const keyring = new Keyring(RELEASED_ENV.VRAI_SECRET);
    const [webhook] = release.tables.Webhook;
    webhook.sealedUrl = keyring.seal(receiver.url);
    release.tables.Delivery = [
      { id: 'msg_old', ownerId: webhook.ownerId, body: '{"old":true}', attempts: 2, dueAt: 0 },
    ];

    const vrai = await upgrade(release, { VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1' });
    await deliverAlerts(vrai.context);
    expect(receiver.events(keyring.unseal(webhook.sealedSecret))).toEqual([{ old: true }]);
    expect(receiver.deliveries[0].id).toBe('msg_old');
  },
);

/** As release 0.2.0 made its backups. */
async function oldBackup({ VRAI_DATABASE_URL: url, VRAI_DATA_DIR: data }, folder) {
  mkdirSync(folder);
  if (url) expect((await run('pg_dump', [url, '--format=custom', `--file=${folder}/vrai.dump`])).code).toBe(0);
  else new Database(join(data, 'vrai.db')).exec(`VACUUM INTO '${folder}/vrai.db'`).close();
}

const newBackup = async (env, folder) => expect((await vraiServer(['backup', folder], env)).code).toBe(0);

test.each([
  ['by that release', 'the same database', oldBackup, POSTGRES_URL],
  ...(POSTGRES_URL ? [['by that release', 'SQLite', oldBackup, null]] : []),
  ['just before the upgrade', 'the same database', newBackup, POSTGRES_URL],
])("a backup of 0.2.0's data, made %s, restores whole into %s", async (_, __, backUp, target) => {
  const release = recorded('0.2.0.json');
  const awkward = 'tab\t line\r\n\\N \\. \u2028 é 🌊';
  release.tables.HeldHandle.push({ handle: awkward, endsAt: 4e9 + 1 / 3 });
  const { env, folder } = await storedBy(release);
  await backUp(env, join(folder, 'backup'));

  const empty = await freshStorage(target);
  onTestFinished(empty.remove);
  const restoredEnv = { VRAI_DATABASE_URL: '', ...empty.env, ...RELEASED_ENV };
  const restore = await vraiServer(['restore', join(folder, 'backup'), '--accept-backup-keys'], restoredEnv);
  expect(restore).toMatchObject({ code: 0, stderr: '' });
  const vrai = await startVrai({ env: restoredEnv, start: release.at });
  const { windows: _windows, ...answers } = release.answers;
  expect(await answersOf(vrai, release.held)).toMatchObject(answers);
  expect(await vrai.context.store.read.prisma.heldHandle.findMany()).toEqual(release.tables.HeldHandle);
});

test.runIf(POSTGRES_URL)('a URL whose schema 0.2.0 ignored does not start an empty registry', async () => {
  const { env } = await storedBy(recorded('0.2.0.json'));
  const { code, stderr } = await vraiServer(['serve'], {
    ...env,
    PORT: '0',
    VRAI_DATABASE_URL: `${env.VRAI_DATABASE_URL}?schema=vrai`,
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('The data is in the schema public')]);
});
