import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Set it to run the suites on PostgreSQL. Each server gets a database of its own there. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export async function onPostgres(sql, url = POSTGRES_URL) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** The settings for an empty database and data folder, and a way to remove both. */
export async function freshStorage(postgresUrl = POSTGRES_URL) {
  const folder = mkdtempSync(join(tmpdir(), 'vrai-test-'));
  const name = `vrai_test_${randomBytes(6).toString('hex')}`;
  const env: Record<string, string> = {
    VRAI_DATA_DIR: join(folder, 'data'),
    VRAI_OPERATOR_TOKEN: randomBytes(24).toString('hex'),
  };
  if (postgresUrl) {
    await onPostgres(`CREATE DATABASE ${name}`, postgresUrl);
    env.VRAI_DATABASE_URL = Object.assign(new URL(postgresUrl), { pathname: name }).href;
    env.VRAI_SECRET = randomBytes(24).toString('hex');
  }
  return {
    env,
    folder,
    async remove() {
      rmSync(folder, { recursive: true, force: true });
      if (postgresUrl) await onPostgres(`DROP DATABASE ${name} WITH (FORCE)`, postgresUrl);
    },
  };
}
