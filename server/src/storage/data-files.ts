import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createPrivateFolder, DATABASE_FILE, SECRET_FILES } from '../core/data-folder.ts';
import { StartError } from '../core/start-error.ts';

export const LOG_FILE = `${DATABASE_FILE}-wal`;
export const DATA_FILES = [...Object.values(SECRET_FILES), LOG_FILE, DATABASE_FILE];

export function assertEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new StartError(`${folder} is not empty. Name a new folder.`);
}

export function databaseIn(folder: string): string {
  const file = join(folder, DATABASE_FILE);
  if (!existsSync(file)) throw new StartError(`There is no ${DATABASE_FILE} in ${folder}.`);
  return file;
}

/** A private folder for copies of the data, which goes when the process ends. */
export function stagingIn(parent: string): string {
  const folder = mkdtempSync(join(parent, 'vrai-restoring-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The file gets its name only once it is complete and on disk, so half a backup never passes for one. */
export async function writeWhole(folder: string, name: string, write: (file: string) => unknown): Promise<void> {
  createPrivateFolder(folder);
  const partial = join(folder, `${name}.partial`);
  const descriptor = openSync(partial, 'w', 0o600);
  try {
    await write(partial);
    fsyncSync(descriptor);
    renameSync(partial, join(folder, name));
  } finally {
    closeSync(descriptor);
    rmSync(partial, { force: true });
  }
}

/** Byte for byte, since the database may be damaged. Says how many of the files there were. */
export async function copyFiles(from: string, to: string, names: string[]): Promise<number> {
  const present = names.filter((name) => existsSync(join(from, name)));
  for (const name of present) {
    await writeWhole(to, name, async (file) => {
      await copyFile(join(from, name), file);
      // The copy has the mode of its source, which may be a backup that was made read-only.
      await chmod(file, 0o600);
    });
  }
  return present.length;
}

/** Gives the folder, or null if there was nothing to keep. */
export async function keepAside(dataFolder: string, keepIn: string): Promise<string | null> {
  try {
    return (await copyFiles(dataFolder, keepIn, DATA_FILES)) > 0 ? keepIn : null;
  } catch (error) {
    const { code = 'not writable' } = error as NodeJS.ErrnoException;
    throw new StartError(`Cannot keep the present data in ${keepIn} (${code}). Name another folder with --keep-in.`);
  }
}
