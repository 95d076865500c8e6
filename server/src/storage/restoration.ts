import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Clock } from '../core/clock.ts';
import { DATABASE_FILE, findSecret, SECRET_FILES } from '../core/data-folder.ts';
import { Keyring } from '../core/keyring.ts';
import type { Settings } from '../core/settings.ts';
import { StartError } from '../core/start-error.ts';
import { copyDataFolder } from './backup.ts';
import { type Differing, differingIn } from './backup-differences.ts';
import type { Progress } from './backup-file.ts';
import { assertEmpty, copyFiles, DATA_FILES, databaseIn, writeWhole } from './data-files.ts';
import { readFact, writeFact } from './facts.ts';
import { convertOldDump, OLD_DUMP_FILE } from './old-dump.ts';
import { backUpPostgresql } from './postgresql-copy.ts';
import { postgresqlAsTarget } from './postgresql-restoration.ts';
import { connectSqlite } from './sqlite.ts';
import { folderAsTarget } from './sqlite-restoration.ts';
import { Store } from './store.ts';

export interface RestorePlaces {
  /** The backup's folder. */
  backup: string;
  /** A data folder or a PostgreSQL URL with later data, if that is not where the backup is restored to. */
  newer?: string;
  /** The folder for the data that is replaced. */
  keepIn?: string;
}

/** Both the backup and the later data are opened as SQLite copies, wherever they come from and go to. */
export interface Restoration {
  openRestored(): Promise<Store>;
  /** Throws if there is no later data, or it is damaged. */
  openNewer(): Promise<Store>;
  /** Between the two, once both have been opened. */
  differing: Differing;
  /** Puts the backup into service, and says where the data that it replaces is kept, if there was any. */
  finish(): Promise<string | null>;
  /** Unless `finish` has succeeded, the present data stays in service. */
  close(): Promise<void>;
}

export async function beginRestoration(
  settings: Settings,
  { backup, newer, keepIn: named }: RestorePlaces,
  clock: Clock,
  progress: Progress,
): Promise<Restoration> {
  const oldDump = join(backup, OLD_DUMP_FILE);
  if (!existsSync(oldDump)) databaseIn(backup);
  const stamp = new Date(clock.milliseconds()).toISOString().slice(0, 19).replace('T', '_').replace(/[-:]/g, '');
  // Outside the data folder, where it would outlive the deletion of an owner.
  const keepIn = named ? resolve(named) : unusedName(join(dirname(backup), `replaced_${stamp}`));
  assertEmpty(keepIn);
  const target = settings.VRAI_DATABASE_URL
    ? await postgresqlAsTarget(settings.VRAI_DATABASE_URL, clock.now(), progress)
    : folderAsTarget(settings.VRAI_DATA_DIR, newer);
  const [restored, newerCopy] = [join(target.staging, 'restored'), join(target.staging, 'newer')];
  const open = async (folder: string): Promise<Store> => new Store(await connectSqlite(databaseIn(folder)), clock);

  return {
    async openRestored() {
      if (!existsSync(oldDump)) await copyDataFolder(backup, restored, progress);
      else await writeWhole(restored, DATABASE_FILE, (file) => convertOldDump(oldDump, file, target.schema));
      const store = await open(restored);
      await prepare(store, settings, backup).catch(async (error) => {
        await store.close();
        throw error;
      });
      return store;
    },
    async openNewer() {
      if (newer && /^postgres(ql)?:\/\//.test(newer)) {
        await backUpPostgresql(newer, newerCopy, progress).catch((error: Error) => {
          throw new StartError(error.message.replace('VRAI_DATABASE_URL', '--newer'));
        });
      } else {
        const database = databaseIn(newer ?? (await target.presentData()));
        await copyFiles(dirname(database), newerCopy, DATA_FILES);
      }
      return open(newerCopy);
    },
    differing: differingIn(join(restored, DATABASE_FILE), join(newerCopy, DATABASE_FILE)),
    finish: () => target.replace(restored, keepIn),
    close: async () => target.close?.(),
  };
}

/** Refuses a backup that the server could not start on, and forgets the instances that ran when it was made. */
function prepare(store: Store, settings: Settings, backup: string): Promise<void> {
  const saved = findSecret({ ...settings, VRAI_SECRET: undefined, VRAI_DATA_DIR: backup }, 'VRAI_SECRET');
  const secret = settings.VRAI_SECRET ?? saved ?? findSecret(settings, 'VRAI_SECRET');
  return store.write(async (tx) => {
    const fingerprint = await readFact(tx, 'secret_fingerprint');
    const fits = (candidate?: string): boolean =>
      candidate !== undefined && new Keyring(candidate).fingerprint === fingerprint;
    if (fingerprint && !fits(secret)) {
      const where = fits(saved) ? `, which is in ${join(backup, SECRET_FILES.VRAI_SECRET)}` : '';
      throw new StartError(`Nothing was restored. Set VRAI_SECRET to the secret of the backup's server${where}.`);
    }
    writeFact(tx, 'uptime', { ...(await readFact(tx, 'uptime')), instances: {} });
  });
}

function unusedName(path: string, number = 1): string {
  const name = number === 1 ? path : `${path}_${number}`;
  return existsSync(name) ? unusedName(path, number + 1) : name;
}
