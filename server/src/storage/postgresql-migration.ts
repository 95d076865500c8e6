import pg from 'pg';
import { StartError } from '../core/start-error.ts';
import { migrate, migrationsFolder, type StoredVersion, storedVersion, VERSION_TABLE } from './migrate.ts';
import { type Session, TAKE_WRITE_LOCK } from './postgresql-session.ts';

/** Shorter than a statement may take, so that the writes which wait behind a frozen migration still succeed. */
const WHILE_MIGRATING = { idle_in_transaction_session_timeout: 5000 };
/** That of release 0.2.0. */
const LAST_VERSION_TO_IGNORE_SCHEMA = 2;

export async function migratePostgresql(session: Session): Promise<void> {
  // Two transactions, because one that has read a table must not wait for the lock of somebody who alters it.
  await session.begin('', WHILE_MIGRATING);
  const { isCurrent } = await inspectPostgresql(session);
  await session.query('ROLLBACK');
  if (isCurrent) return;

  await session.begin('', WHILE_MIGRATING);
  await session.query(TAKE_WRITE_LOCK);
  await applyMigrations(session);
  await session.query('COMMIT');
}

/** The caller holds the transaction and the lock. */
export async function applyMigrations(session: Session): Promise<void> {
  await session.ensureSchema();
  await migrate('postgresql', migrationsFolder('postgresql'), session.execute);
}

/** Refuses a database that no server could start on. It only reads, within the caller's transaction. */
export async function inspectPostgresql(session: Session): Promise<StoredVersion> {
  const [settings] = await session.query('SHOW transaction_isolation');
  if (settings?.transaction_isolation !== 'read committed') {
    // A stricter level takes its snapshot before the lock is won, and would miss the write just before.
    throw new StartError('The database at VRAI_DATABASE_URL must default to the isolation level "read committed".');
  }
  return versionIn(session);
}

export async function versionIn(session: Session): Promise<StoredVersion> {
  const stored = await storedVersion('postgresql', migrationsFolder('postgresql'), session.execute);
  if (stored.version === 0) await assertNothingLeftBehind(session);
  return stored;
}

/** With the URL that it always had, an upgraded server would otherwise start empty. */
async function assertNothingLeftBehind(session: Session): Promise<void> {
  const { defaultSchema, place } = session;
  const tables = await session.tables(defaultSchema);
  if (defaultSchema === place.schema || !tables.includes(VERSION_TABLE) || !tables.includes('HeldHandle')) return;
  const table = `${pg.escapeIdentifier(defaultSchema)}.${VERSION_TABLE}`;
  // Tables that this role may not read are somebody else's.
  const [rights] = await session.query("SELECT has_table_privilege($1, 'SELECT') AS readable", [table]);
  if (!rights?.readable) return;
  const [newest] = await session.query(`SELECT max(version) AS version FROM ${table}`);
  if (Number(newest?.version) > LAST_VERSION_TO_IGNORE_SCHEMA) return;
  throw new StartError(
    `The data is in the schema ${defaultSchema}, because releases up to 0.2.0 ignored schema=${place.schema}. Remove that from VRAI_DATABASE_URL. To move the data, back it up without that parameter and restore it with it.`,
  );
}
