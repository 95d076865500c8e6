import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import querystring from 'node:querystring';
import Database from 'better-sqlite3';
import { createPrivateFolder, DATABASE_FILE, SECRET_FILES } from '../core/data-folder.ts';
import type { Settings } from '../core/settings.ts';
import { StartError } from '../core/start-error.ts';

export const DUMP_FILE = 'vrai.dump';
/** Schemas with this prefix hold what a restore has replaced. */
export const REPLACED_SCHEMA_PREFIX = 'vrai_replaced_';

/** Writes a consistent copy of a live database into an empty folder. Says whether the secret went with it. */
export function backUp(settings: Settings, folder: string): { holdsSecret: boolean } {
  assertEmpty(folder);
  const url = settings.VRAI_DATABASE_URL;
  if (url)
    writeWhole(folder, DUMP_FILE, (file) =>
      runPostgresTool('pg_dump', url, [
        '--format=custom',
        `--exclude-schema=${REPLACED_SCHEMA_PREFIX}*`,
        `--file=${file}`,
      ]),
    );
  else copyDataFolder(settings.VRAI_DATA_DIR, folder);
  return { holdsSecret: !settings.VRAI_SECRET && existsSync(join(folder, SECRET_FILES.VRAI_SECRET)) };
}

export function assertEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new StartError(`${folder} is not empty. Name a new folder.`);
}

export function copyDataFolder(from: string, to: string): void {
  if (!existsSync(join(from, DATABASE_FILE))) throw new StartError(`There is no ${DATABASE_FILE} in ${from}.`);
  for (const name of Object.values(SECRET_FILES).filter((file) => existsSync(join(from, file)))) {
    writeWhole(to, name, (file) => writeFileSync(file, readFileSync(join(from, name))));
  }
  const database = new Database(join(from, DATABASE_FILE), { readonly: true });
  // One snapshot, journal included, which does not hold up the server's writes.
  writeWhole(to, DATABASE_FILE, (file) => database.prepare('VACUUM INTO ?').run(file));
  database.close();
}

/** The file gets its name only once it is complete and on disk, so half a backup never passes for one. */
export function writeWhole(folder: string, name: string, write: (file: string) => unknown): void {
  createPrivateFolder(folder);
  const partial = join(folder, `${name}.partial`);
  const descriptor = openSync(partial, 'w', 0o600);
  try {
    write(partial);
    fsyncSync(descriptor);
    renameSync(partial, join(folder, name));
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

export function runPostgresTool(tool: string, databaseUrl: string, args: string[]): void {
  // The password goes through the environment, because anyone on the machine can read a command line.
  // It is cut out as text, since `URL` refuses some of PostgreSQL's forms and respells others.
  const [, before, secret, after] =
    /^([^/]*\/\/[^:@/]*):([^/]*)(@.*)$/.exec(databaseUrl) ?? /^(.*[?&])password=([^&]*)&?(.*)$/.exec(databaseUrl) ?? [];
  const url = before ? before + after : databaseUrl;
  const password = secret ? querystring.unescape(secret) : process.env.PGPASSWORD;
  const { status, error } = spawnSync(tool, [`--dbname=${url}`, ...args], {
    stdio: 'inherit',
    env: { ...process.env, PGPASSWORD: password },
  });
  if (error) throw new StartError(`This needs PostgreSQL's ${tool} on the PATH.`);
  if (status !== 0) throw new StartError(`${tool} failed, and nothing was kept.`);
}
