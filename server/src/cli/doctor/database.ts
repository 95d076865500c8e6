import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { findSecret } from '../../core/data-folder.ts';
import { Keyring } from '../../core/keyring.ts';
import type { Settings } from '../../core/settings.ts';
import { StartError } from '../../core/start-error.ts';
import { type Execute, migrationsFolder, type StoredVersion, storedVersion } from '../../storage/migrate.ts';
import { inspectPostgresql } from '../../storage/postgresql-migration.ts';
import { Session } from '../../storage/postgresql-session.ts';
import { executeOn } from '../../storage/sqlite.ts';
import { databaseOf } from '../../storage/store.ts';
import { type Check, type Finding, failed, warning, working } from './finding.ts';

const POSTGRESQL_STATE = `SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
  current_setting('server_encoding') AS encoding,
  current_setting('transaction_read_only') = 'on' AS "isReadOnly",
  'off' IN (current_setting('synchronous_commit'), current_setting('fsync')) AS "losesCommits",
  coalesce((SELECT has_schema_privilege(oid, 'CREATE') FROM pg_namespace WHERE nspname = $1),
    has_database_privilege(current_database(), 'CREATE')) AS "mayCreate"`;

export const checkDatabase: Check = async (settings) => {
  const database = databaseOf(settings);
  return database.dialect === 'sqlite'
    ? checkSqlite(settings, database.file)
    : Session.use(database.url, (session) => checkPostgresql(settings, session));
};

async function checkSqlite(settings: Settings, file: string): Promise<Finding> {
  let nearest = file;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    return failed(`This user may not write to ${nearest}. Change its owner, or set VRAI_DATA_DIR.`);
  }
  const database = nearest === file ? new Database(file, { readonly: true }) : new Database(':memory:');
  try {
    const execute = executeOn(database);
    const stored = await storedVersion('sqlite', migrationsFolder('sqlite'), execute);
    return working(`SQLite, at ${file}. ${await describeData(settings, stored, execute)}`);
  } catch (error) {
    if (error instanceof StartError) throw error;
    return failed(`${file} cannot be read (${(error as Error).message}). Restore a backup.`);
  } finally {
    database.close();
  }
}

async function checkPostgresql(settings: Settings, session: Session): Promise<Finding> {
  const { schema, isPooled, config } = session.place;
  await session.begin('', { statement_timeout: 10_000 });
  const [state = {}] = await session.query(POSTGRESQL_STATE, [schema]);
  const stored = await inspectPostgresql(session);
  const data = await describeData(settings, stored, session.execute);
  await session.query('ROLLBACK');

  if (state.isReadOnly) return failed('It is read-only. Point VRAI_DATABASE_URL at the primary.');
  if (state.encoding !== 'UTF8') return failed(`Its encoding is ${state.encoding}. Create the database with UTF8.`);
  if (!stored.isCurrent && !state.mayCreate) return failed(`The role may not create tables. ${session.rightsAdvice}`);
  if (state.losesCommits) return warning('A crash can lose answered writes. Turn on synchronous_commit and fsync.');
  const tls = !config.ssl
    ? 'without TLS'
    : `with ${Object(config.ssl).rejectUnauthorized === false ? 'unverified ' : ''}TLS`;
  return working(`PostgreSQL ${state.version}, schema ${schema}, ${isPooled ? 'pooled' : 'direct'}, ${tls}. ${data}`);
}

async function describeData(settings: Settings, stored: StoredVersion, { execQuery }: Execute): Promise<string> {
  if (stored.version === 0) return 'It is empty until the first start.';
  const found = await execQuery?.(`SELECT "value" FROM "Fact" WHERE "name" = 'secret_fingerprint'`);
  const secret = findSecret(settings, 'VRAI_SECRET');
  if (found?.rows[0] && JSON.parse(found.rows[0].value) !== (secret && new Keyring(secret).fingerprint)) {
    throw new StartError('Set VRAI_SECRET to the secret that this database was made with.');
  }
  return stored.isCurrent ? 'It is up to date.' : 'The next start upgrades it, so back it up first.';
}
