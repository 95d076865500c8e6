import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, SECRET_FILES } from '../core/data-folder.ts';
import type { Settings } from '../core/settings.ts';
import { copySqlite, type Progress } from './backup-file.ts';
import { assertEmpty, copyFiles, databaseIn, writeWhole } from './data-files.ts';
import { backUpPostgresql } from './postgresql-copy.ts';

/** Writes a consistent copy of a live database into an empty folder. Says whether the secret went with it. */
export async function backUp(
  settings: Settings,
  folder: string,
  progress: Progress,
): Promise<{ holdsSecret: boolean }> {
  assertEmpty(folder);
  const url = settings.VRAI_DATABASE_URL;
  await (url ? backUpPostgresql(url, folder, progress) : copyDataFolder(settings.VRAI_DATA_DIR, folder, progress));
  return { holdsSecret: !settings.VRAI_SECRET && existsSync(join(folder, SECRET_FILES.VRAI_SECRET)) };
}

export async function copyDataFolder(from: string, to: string, progress: Progress): Promise<void> {
  const source = databaseIn(from);
  await copyFiles(from, to, Object.values(SECRET_FILES));
  await writeWhole(to, DATABASE_FILE, (file) =>
    copySqlite(source, file, (done, total) => progress('Copying', done, total)),
  );
}
