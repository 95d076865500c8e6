import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createClock } from '../../server/src/core/clock.ts';
import { readSettings } from '../../server/src/core/settings.ts';
import { Session } from '../../server/src/storage/postgresql-session.ts';
import { parseDatabaseUrl } from '../../server/src/storage/postgresql-url.ts';
import { openStore } from '../../server/src/storage/store.ts';
import { emptyStorage } from '../server/support.ts';
import { softwareCard } from '../support/cards.ts';
import { certificateFor } from '../support/certificate.ts';
import { codeOf, startVrai } from '../support/index.ts';
import { run, vraiServer } from '../support/process.ts';
import { onPostgres, POSTGRES_URL } from '../support/storage.ts';
import { pgbouncerBefore } from './pgbouncer.ts';

/** A database as a host hands it out: a role with one empty schema and no other right, beside somebody else's data. */
async function managedDatabase() {
  const role = `tenant_${randomBytes(6).toString('hex')}`;
  await onPostgres(`CREATE ROLE ${role} LOGIN`);
  onTestFinished(async () => void (await onPostgres(`DROP ROLE ${role}`)));
  const { env, folder } = await emptyStorage();
  const admin = env.VRAI_DATABASE_URL;
  await onPostgres(
    `CREATE SCHEMA "Our-Vrai" AUTHORIZATION ${role}; CREATE SCHEMA billing; CREATE TABLE billing.invoices ();
     REVOKE CREATE ON SCHEMA public FROM PUBLIC; ALTER ROLE ${role} SET extra_float_digits = 0`,
    admin,
  );
  return { env, folder, admin, url: Object.assign(new URL(admin), { username: role }).href };
}

const ROUTES = [
  ['directly', async (url) => url],
  ['through PgBouncer in transaction mode', pgbouncerBefore],
  ['through PgBouncer in session mode', (url) => pgbouncerBefore(url, { pool_mode: 'session', default_pool_size: 9 })],
];

async function open(env) {
  const store = await openStore(readSettings(env), createClock());
  onTestFinished(() => store.close());
  return store;
}

describe.runIf(POSTGRES_URL)('on PostgreSQL', () => {
  test.each(ROUTES)('a role with one schema serves, backs up and restores %s', async (_, routeTo) => {
    const [first, second] = [await managedDatabase(), await managedDatabase()];
    const envOf = async ({ url }) => ({
      ...first.env,
      VRAI_DATABASE_URL: `${await routeTo(url)}?schema=Our-Vrai&connection_limit=5`,
    });
    const vrai = await startVrai({ env: await envOf(first), start: 'real' });
    const agents = await Promise.all(Array.from({ length: 30 }, () => vrai.register()));
    await Promise.all(agents.map((agent) => agent.checkIn()));
    const claimed = await vrai.claimed('tide-reader');
    await claimed.api.publishCard(softwareCard());
    const found = async () => (await vrai.anyone.searchCards({ q: 'translation' })).cards.map(({ handle }) => handle);
    expect(await found()).toEqual(['tide-reader']);
    const { rows } = await onPostgres(`SELECT schemaname FROM pg_tables WHERE tablename = 'Agent'`, first.admin);
    expect(rows).toEqual([{ schemaname: 'Our-Vrai' }]);

    const backup = join(first.folder, 'backup');
    expect(await vraiServer(['backup', backup], vrai.environment)).toMatchObject({ code: 0, stderr: '' });
    await (await vrai.strongOwnerOf(claimed)).revokeKeys(claimed.id);
    await vrai.stop();
    expect((await vraiServer(['restore', backup], vrai.environment)).stdout).toContain('revoked keys: 1');
    const elsewhere = await envOf(second);
    const moved = await vraiServer(['restore', backup, '--newer', vrai.environment.VRAI_DATABASE_URL], elsewhere);
    expect(moved).toMatchObject({ code: 0, stderr: '' });

    await vrai.start(elsewhere);
    for (const agent of agents) expect((await agent.api.getMe()).agent_id).toBe(agent.id);
    expect([await codeOf(claimed.api.getMe()), await found()]).toEqual(['invalid_key', ['tide-reader']]);
    await vrai.stop();
  });

  test('behind PgBouncer, reads and writes have their settings and leave nothing on a connection', async () => {
    const { env } = await emptyStorage();
    const url = await pgbouncerBefore(env.VRAI_DATABASE_URL, { default_pool_size: 1 });
    const state = `SELECT current_setting('statement_timeout') AS timeout, current_setting('search_path') AS path,
      current_setting('transaction_read_only') AS reading, (SELECT count(*)::int FROM pg_prepared_statements) AS prepared`;
    const untouched = (await onPostgres(state, url)).rows;
    const store = await open({ ...env, VRAI_DATABASE_URL: `${url}?schema=vrai` });

    await store.read.bulk.select('Fact', 'name', ['busy']);
    await expect(store.read.prisma.fact.deleteMany()).rejects.toThrow('read-only');
    expect(await store.read.bulk.query(state, [])).toMatchObject([{ timeout: '8s', reading: 'on' }]);
    expect(await store.write(({ bulk }) => bulk.query(state, []))).toMatchObject([{ timeout: '8s', reading: 'off' }]);
    expect((await onPostgres(state, url)).rows).toEqual(untouched);
  });

  test('a direct connection keeps its prepared statements, unless the URL says that it is pooled', async () => {
    const { env } = await emptyStorage();
    const prepared = async (suffix) =>
      (await open({ ...env, VRAI_DATABASE_URL: env.VRAI_DATABASE_URL + suffix })).write(async ({ bulk }) => {
        await bulk.select('Fact', 'name', ['busy']);
        return (await bulk.query('SELECT name FROM pg_prepared_statements', [])).length;
      });
    expect([await prepared(''), await prepared('?pgbouncer=true')]).toEqual([2, 0]);
  });

  test('connection_limit leaves room for the writer and the search index', async () => {
    const { env } = await emptyStorage();
    const store = await open({ ...env, VRAI_DATABASE_URL: `${env.VRAI_DATABASE_URL}?connection_limit=4` });
    const reads = Array.from({ length: 8 }, () => store.read.bulk.query('SELECT pg_backend_pid() AS pid', []));
    expect(new Set((await Promise.all(reads)).map(([{ pid }]) => pid)).size).toBe(2);
  });

  test('a role that may not create tables is told what to change', async () => {
    const { env, url } = await managedDatabase();
    await expect(open({ ...env, VRAI_DATABASE_URL: url })).rejects.toThrow(/permission denied.*\?schema=/);
  });

  test('each sslmode connects exactly where psql does', async () => {
    const [own, foreign] = [certificateFor('localhost'), certificateFor('localhost')];
    const tls = { client_tls_sslmode: 'require', client_tls_key_file: own.key, client_tls_cert_file: own.cert };
    const [secure, plain] = [await pgbouncerBefore(POSTGRES_URL, tls), await pgbouncerBefore(POSTGRES_URL)];
    const urls = [secure, secure.replace('127.0.0.1', 'localhost'), plain].flatMap((url) => [
      url,
      ...['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'].flatMap((mode) =>
        ['', `&sslrootcert=${own.cert}`, `&sslrootcert=${foreign.cert}`].map((ca) => `${url}?sslmode=${mode}${ca}`),
      ),
    ]);
    const [ours, psqls] = [{}, {}];
    for (const url of urls) {
      ours[url] = await Session.use(url, async () => true).catch(() => false);
      psqls[url] = (await run('psql', [url, '-Xc', 'SELECT'])).code === 0;
    }
    expect(ours).toEqual(psqls);
    expect([ours[`${secure}?sslmode=require`], ours[`${plain}?sslmode=require`]]).toEqual([true, false]);

    await expect(Session.open(`${secure}?sslmode=verify-full`)).rejects.toThrow('?sslrootcert=');
    const { env, folder } = await emptyStorage();
    env.VRAI_DATABASE_URL = `${await pgbouncerBefore(env.VRAI_DATABASE_URL, tls)}?sslmode=no-verify`;
    await open(env);
    expect(await vraiServer(['backup', join(folder, 'backup')], env)).toMatchObject({ code: 0, stderr: '' });
  });
});

test.each([
  ['postgresql://me@db.example.com/vrai', [true, false]],
  ['postgresql://me@localhost:5432/vrai', [false, true]],
  ['postgresql:///vrai?host=/run/postgresql', [false, true]],
  ['postgresql:///vrai?host=db.example.com', [true, false]],
])('with no sslmode, %s tries TLS first only if it leaves the machine', (url, encrypted) => {
  expect(parseDatabaseUrl(url).configs.map(({ ssl }) => Boolean(ssl))).toEqual(encrypted);
});

test.each(['sslmode=requir', 'connection_limit=many', 'sslrootcert=/nowhere'])('%s is refused by name', (parameter) => {
  expect(() => parseDatabaseUrl(`postgresql://localhost/vrai?${parameter}`)).toThrow(`${parameter.split('=')[0]} must`);
});
