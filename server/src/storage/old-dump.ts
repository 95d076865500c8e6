import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { StartError } from '../core/start-error.ts';
import { writeBackupFile } from './backup-file.ts';
import { VERSION_TABLE } from './migrate.ts';

// Up to release 0.2.0, a backup of PostgreSQL was a pg_dump archive. pg_restore can print one, with no database.

export const OLD_DUMP_FILE = 'vrai.dump';
const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

interface DumpedRow {
  schema: string;
  table: string;
  row: Record<string, string | null>;
}

/** The archive holds a whole database. If that had several registries, `preferredSchema` chooses. */
export async function convertOldDump(dump: string, file: string, preferredSchema?: string): Promise<void> {
  const versions = new Map<string, number>();
  for await (const { schema, row } of rowsIn(dump, `--table=${VERSION_TABLE}`)) {
    versions.set(schema, Math.max(Number(row.version), versions.get(schema) ?? 0));
  }
  const [schema, version] = [...versions].find(([name]) => versions.size === 1 || name === preferredSchema) ?? [];
  if (versions.size === 0) throw new StartError(`${dump} holds no data of Vrai.`);
  if (!version) {
    const names = [...versions.keys()].join(', ');
    throw new StartError(`${dump} holds several schemas (${names}). Choose with ?schema= in VRAI_DATABASE_URL.`);
  }
  await writeBackupFile(file, version, async (_, add) => {
    for await (const { table, row } of rowsIn(dump, `--schema=${schema}`)) add(table, row);
  });
}

async function* rowsIn(dump: string, filter: string): AsyncGenerator<DumpedRow> {
  let copying: { schema: string; table: string; columns: string[] } | undefined;
  for await (const line of printedLines(dump, filter)) {
    if (!copying) {
      const [, schema, table = '', columns = ''] = /^COPY "?(.+?)"?\."?(\w+)"? \((.+)\) FROM stdin;$/.exec(line) ?? [];
      if (schema) copying = { schema, table, columns: columns.replaceAll('"', '').split(', ') };
    } else if (line === '\\.') {
      copying = undefined;
    } else {
      const values = line.split('\t').map(unescaped);
      yield { ...copying, row: Object.fromEntries(copying.columns.map((name, at) => [name, values[at] ?? null])) };
    }
  }
}

function unescaped(value: string): string | null {
  return value === '\\N' ? null : value.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
}

async function* printedLines(dump: string, filter: string): AsyncGenerator<string> {
  const child = spawn('pg_restore', ['--data-only', '--file=-', filter, dump], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await once(child, 'spawn').catch(() => {
    throw new StartError(
      'This backup was made by pg_dump, for release 0.2.0 or earlier. It needs pg_restore on the PATH.',
    );
  });
  const closed = once(child, 'close');
  let rest = '';
  // Not readline, which also breaks at the Unicode separators that a value may hold.
  for await (const chunk of child.stdout.setEncoding('utf8')) {
    const lines = (rest + chunk).split(/\r?\n/);
    rest = lines.pop() as string;
    yield* lines;
  }
  if ((await closed)[0] !== 0) throw new StartError(`pg_restore cannot read ${dump}.`);
}
