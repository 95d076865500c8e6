import { existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { createPrivateFolder, DATABASE_FILE, SECRET_FILES } from '../core/data-folder.ts';
import { StartError } from '../core/start-error.ts';
import { copyFiles, keepAside, LOG_FILE, stagingIn } from './data-files.ts';
import type { RestoreTarget } from './restore-target.ts';

/** The present data is untouched until one rename replaces it. */
export function folderAsTarget(dataFolder: string, newer: string = dataFolder): RestoreTarget {
  assertStopped(dataFolder);
  createPrivateFolder(dataFolder);
  return {
    staging: stagingIn(dataFolder),
    presentData: async () => dataFolder,
    async replace(restored, keepIn) {
      assertStopped(dataFolder);
      const keptIn = await keepAside(dataFolder, keepIn);
      await copyFiles(restored, dataFolder, [SECRET_FILES.VRAI_SECRET]);
      // An operator token that was changed since the backup stays changed.
      const token = SECRET_FILES.VRAI_OPERATOR_TOKEN;
      const holder = [newer, dataFolder].find((folder) => existsSync(join(folder, token))) ?? restored;
      await copyFiles(holder, dataFolder, [token]);
      for (const name of [LOG_FILE, `${DATABASE_FILE}-shm`]) rmSync(join(dataFolder, name), { force: true });
      renameSync(join(restored, DATABASE_FILE), join(dataFolder, DATABASE_FILE));
      return keptIn;
    },
  };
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
