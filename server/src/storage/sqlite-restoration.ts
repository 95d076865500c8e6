import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { createPrivateFolder, DATABASE_FILE, SECRET_FILES } from '../core/data-folder.ts';
import { StartError } from '../core/start-error.ts';
import { assertEmpty, copyDataFolder, writeWhole } from './backup.ts';
import type { Restoration, RestorePlaces } from './restoration.ts';
import { connectSqlite } from './sqlite.ts';

const LOG_FILE = `${DATABASE_FILE}-wal`;
const DATA_FILES = [...Object.values(SECRET_FILES), LOG_FILE, DATABASE_FILE];

/** Works on copies, so the present data is untouched until one rename replaces it. */
export function restoreIntoFolder(dataFolder: string, places: RestorePlaces, stamp: string): Restoration {
  const { backup, newer = dataFolder } = places;
  // Outside the data folder, where it would outlive the deletion of an owner.
  const keepIn = places.keepIn ? resolve(places.keepIn) : unusedName(join(dirname(backup), `replaced_${stamp}`));
  assertEmpty(keepIn);
  assertStopped(dataFolder);
  createPrivateFolder(dataFolder);
  const staging = mkdtempSync(join(dataFolder, 'restoring-'));
  const [restored, newerCopy] = [join(staging, 'restored'), join(staging, 'newer')];
  const removeStaging = async (): Promise<void> => rmSync(staging, { recursive: true, force: true });

  return {
    async openRestored() {
      copyDataFolder(backup, restored);
      return connectSqlite(join(restored, DATABASE_FILE));
    },
    async openNewer() {
      if (!existsSync(join(newer, DATABASE_FILE))) throw new StartError(`There is no ${DATABASE_FILE} in ${newer}.`);
      copyFiles(newer, newerCopy, DATA_FILES);
      return connectSqlite(join(newerCopy, DATABASE_FILE));
    },
    async finish() {
      assertStopped(dataFolder);
      const kept = keepAside(dataFolder, keepIn);
      copyFiles(restored, dataFolder, [SECRET_FILES.VRAI_SECRET]);
      // An operator token that was changed since the backup stays changed.
      const token = SECRET_FILES.VRAI_OPERATOR_TOKEN;
      copyFiles([newer, dataFolder].find((folder) => existsSync(join(folder, token))) ?? restored, dataFolder, [token]);
      for (const name of [LOG_FILE, `${DATABASE_FILE}-shm`]) rmSync(join(dataFolder, name), { force: true });
      renameSync(join(restored, DATABASE_FILE), join(dataFolder, DATABASE_FILE));
      await removeStaging();
      return kept ? keepIn : null;
    },
    abandon: removeStaging,
  };
}

function unusedName(path: string, number = 1): string {
  const name = number === 1 ? path : `${path}_${number}`;
  return existsSync(name) ? unusedName(path, number + 1) : name;
}

function keepAside(dataFolder: string, keepIn: string): boolean {
  try {
    return copyFiles(dataFolder, keepIn, DATA_FILES) > 0;
  } catch (error) {
    const { code = 'not writable' } = error as NodeJS.ErrnoException;
    throw new StartError(`Cannot keep the present data in ${keepIn} (${code}). Name another folder with --keep-in.`);
  }
}

/** Byte for byte, since the database may be damaged. Says how many of the files there were. */
function copyFiles(from: string, to: string, names: string[]): number {
  const present = names.filter((name) => existsSync(join(from, name)));
  for (const name of present) writeWhole(to, name, (file) => copyFileSync(join(from, name), file));
  return present.length;
}

function assertStopped(dataFolder: string): void {
  const file = join(dataFolder, DATABASE_FILE);
  // Beside an empty file, SQLite would delete the log, which may be all that is left.
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const database = new Database(file, { timeout: 0 });
  try {
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    // Any other failure is damage, which is what a restore is for.
    if ((error as { code?: string }).code === 'SQLITE_BUSY')
      throw new StartError(`${file} is in use. Stop the server first.`);
  } finally {
    database.close();
  }
}
