import Database from 'better-sqlite3';
import { StartError } from '../core/start-error.ts';
import { migrationsFolder, VERSION_TABLE } from './migrate.ts';
import { quoted } from './selections.ts';
import { migrateSqlite } from './sqlite.ts';

// A backup is a SQLite database, whichever database it came from. It describes its own tables, and the migrations
// bring an old one up to date.

const PAGES_A_STEP = 4000;
const CACHE_KB = 65_536;

/** Is told how far a long step has come. */
export type Progress = (step: string, done: number, total: number) => void;

/** Each table's columns, with their types in SQLite. */
export type Tables = Map<string, Map<string, string>>;

/** Takes a row as PostgreSQL gives it, typed or as text. */
export type AddRow = (table: string, row: Record<string, unknown>) => void;

export function tablesOf(database: Database.Database): Tables {
  const names = database
    .prepare<[string], string>(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> ?",
    )
    .pluck()
    .all(VERSION_TABLE);
  const columns = database.prepare<[string], [string, string]>('SELECT name, type FROM pragma_table_info(?)').raw();
  return new Map(names.map((name) => [name, new Map(columns.all(name))]));
}

/** Makes the tables that this many migrations give, and lets `fill` add their rows in any order. */
export async function writeBackupFile(
  file: string,
  version: number,
  fill: (tables: Tables, add: AddRow) => Promise<void>,
): Promise<void> {
  await migrateSqlite(file, migrationsFolder('sqlite'), version);
  const database = new Database(file);
  try {
    // A file that is cut short is thrown away, so it needs no journal on disk.
    database.exec(`PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -${CACHE_KB}; BEGIN`);
    const tables = tablesOf(database);
    const adders = new Map([...tables].map(([table, columns]) => [table, adderFor(database, table, columns)]));
    for (const table of tables.keys()) database.exec(`DELETE FROM "${table}"`);
    await fill(tables, (table, row) => adders.get(table)?.(row));
    database.exec('COMMIT');
  } finally {
    database.close();
  }
}

function adderFor(
  database: Database.Database,
  table: string,
  columns: Map<string, string>,
): (row: Record<string, unknown>) => void {
  const entries = [...columns];
  const places = entries.map(() => '?').join(', ');
  const insert = database.prepare(`INSERT INTO "${table}" (${quoted([...columns.keys()])}) VALUES (${places})`);
  return (row) => void insert.run(entries.map(([name, type]) => stored(row[name], type)));
}

function stored(value: unknown, type: string): unknown {
  if (value === null) return null;
  if (type === 'BOOLEAN') return Number(value === true || value === 't');
  return type === 'REAL' ? Number(value) : value;
}

/** One snapshot, journal included, which does not hold up a server's writes. It refuses a damaged database. */
export async function copySqlite(
  from: string,
  to: string,
  report: (done: number, total: number) => void,
): Promise<void> {
  try {
    const source = new Database(from, { readonly: true });
    try {
      // Outside a transaction, the copy would start again after each write.
      source.exec('BEGIN; SELECT count(*) FROM sqlite_master');
      const { totalPages } = await source.backup(to, {
        progress({ totalPages, remainingPages }) {
          report(totalPages - remainingPages, totalPages);
          return PAGES_A_STEP;
        },
      });
      report(totalPages, totalPages);
    } finally {
      source.close();
    }
    checkCopy(to);
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    throw new StartError(`Cannot copy ${from}: ${error.message}.`);
  }
}

function checkCopy(file: string): void {
  const copy = new Database(file);
  try {
    // With a write-ahead log, it could not be opened from a folder that is read-only.
    copy.pragma('journal_mode = DELETE');
    if (copy.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw new Database.SqliteError('it is damaged', 'SQLITE_CORRUPT');
  } finally {
    copy.close();
  }
}
