import Database from 'better-sqlite3';
import pg from 'pg';
import { DATABASE_FILE } from '../core/data-folder.ts';
import { StartError } from '../core/start-error.ts';
import { type Progress, type Tables, tablesOf, writeBackupFile } from './backup-file.ts';
import { writeWhole } from './data-files.ts';
import { applyMigrations, versionIn } from './postgresql-migration.ts';
import { Session } from './postgresql-session.ts';
import { quoted } from './selections.ts';

// Rows on their way between PostgreSQL and a backup file.

const ROWS_A_FETCH = 1000;
const CHARACTERS_AN_INSERT = 1_000_000;

/** One snapshot, which does not hold up a server's writes. */
export function backUpPostgresql(url: string, folder: string, progress: Progress): Promise<void> {
  return Session.use(url, async (session) => {
    await session.begin('ISOLATION LEVEL REPEATABLE READ READ ONLY');
    await copyOut(session, folder, progress);
    await session.query('COMMIT');
  });
}

/** Reads Vrai's tables alone, within the caller's transaction, and gives their names. */
export async function copyOut(session: Session, folder: string, progress: Progress): Promise<string[]> {
  const { version } = await versionIn(session);
  if (version === 0)
    throw new StartError(`The schema ${session.place.schema} at VRAI_DATABASE_URL holds no data of Vrai.`);
  const names: string[] = [];
  await writeWhole(folder, DATABASE_FILE, (file) =>
    writeBackupFile(file, version, async (tables, add) => {
      const total = Number((await session.query(countOf(tables)))[0]?.total);
      let done = 0;
      for (const [table, columns] of tables) {
        names.push(table);
        await session.query(
          `DECLARE unread NO SCROLL CURSOR FOR SELECT ${quoted([...columns.keys()])} FROM "${table}"`,
        );
        for (let count = ROWS_A_FETCH; count === ROWS_A_FETCH; ) {
          const rows = await session.query(`FETCH ${ROWS_A_FETCH} FROM unread`);
          for (const row of rows) add(table, row);
          count = rows.length;
          done += count;
          progress('Reading from PostgreSQL', done, total);
        }
        await session.query('CLOSE unread');
      }
    }),
  );
  return names;
}

/** Fills the schema from a file of this release's version, within the caller's transaction. */
export async function copyIn(session: Session, file: string, progress: Progress): Promise<void> {
  await applyMigrations(session);
  const database = new Database(file, { readonly: true });
  try {
    const tables = tablesOf(database);
    const names = [...tables.keys()];
    const total = Number(database.prepare(countOf(tables)).pluck().get());
    const restoreForeignKeys = await dropForeignKeys(session, names);
    await session.query(`TRUNCATE ${quoted(names)}`);
    let done = 0;
    for (const table of names) {
      for (const rows of batchesOf(database, table)) {
        const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
        await session.query(insert, [`[${rows.join()}]`]);
        done += rows.length;
        progress('Writing to PostgreSQL', done, total);
      }
    }
    await restoreForeignKeys();
    await session.query(`ANALYZE ${quoted(names)}`);
  } finally {
    database.close();
  }
}

function countOf(tables: Tables): string {
  return `SELECT ${[...tables.keys()].map((table) => `(SELECT count(*) FROM "${table}")`).join(' + ')} AS total`;
}

function* batchesOf(database: Database.Database, table: string): Generator<string[]> {
  let [rows, size]: [string[], number] = [[], 0];
  for (const row of database.prepare(`SELECT * FROM "${table}"`).iterate()) {
    const json = JSON.stringify(row);
    rows.push(json);
    size += json.length;
    if (size < CHARACTERS_AN_INSERT) continue;
    yield rows;
    [rows, size] = [[], 0];
  }
  if (rows.length > 0) yield rows;
}

/** The tables can then be filled in any order, and each key is checked once and not for each row. */
async function dropForeignKeys(session: Session, tables: string[]): Promise<() => Promise<void>> {
  const keys = await session.query<{ owner: string; name: string; definition: string }>(
    `SELECT conrelid::regclass::text AS owner, conname AS name, pg_get_constraintdef(oid) AS definition
     FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY ($1::regclass[])`,
    [tables.map(pg.escapeIdentifier)],
  );
  for (const { owner, name } of keys) await session.query(`ALTER TABLE ${owner} DROP CONSTRAINT "${name}"`);
  return async () => {
    for (const { owner, name, definition } of keys) {
      await session.query(`ALTER TABLE ${owner} ADD CONSTRAINT "${name}" ${definition}`);
    }
  };
}
