import Postgrator from 'postgrator';
import { packagePath } from '../core/package.ts';
import { StartError } from '../core/start-error.ts';
import type { Dialect } from './models.ts';

export const VERSION_TABLE = 'schemaversion';

export function migrationsFolder(dialect: Dialect): string {
  return packagePath('server/prisma/migrations', dialect);
}

export type Execute = Pick<Postgrator.Options, 'execQuery' | 'execSqlScript'> & { currentSchema?: string };

export interface StoredVersion {
  /** How many migrations the database has had. */
  version: number;
  isCurrent: boolean;
}

export class NewerReleaseError extends StartError {}

/** It only reads, and refuses a database that this release cannot use. */
export async function storedVersion(dialect: Dialect, folder: string, execute: Execute): Promise<StoredVersion> {
  const postgrator = migrator(dialect, folder, execute);
  const version = await knownVersion(postgrator);
  await postgrator.validateMigrations(version);
  return { version, isCurrent: version === (await postgrator.getMaxVersion()) };
}

/** Applies the pending migrations and says how many there were. The caller holds the transaction. */
export async function migrate(dialect: Dialect, folder: string, execute: Execute, upTo?: number): Promise<number> {
  const postgrator = migrator(dialect, folder, execute);
  await knownVersion(postgrator);
  return (await postgrator.migrate(upTo?.toString())).length;
}

function migrator(dialect: Dialect, folder: string, execute: Execute): Postgrator {
  return new Postgrator({
    ...execute,
    driver: dialect === 'sqlite' ? 'sqlite3' : 'pg',
    migrationPattern: `${folder.replaceAll('\\', '/').replace(/[*?[\]{}()!]/g, '\\$&')}/*.sql`,
    schemaTable: VERSION_TABLE,
    newline: 'LF',
  } as Postgrator.Options);
}

async function knownVersion(postgrator: Postgrator): Promise<number> {
  const version = await postgrator.getDatabaseVersion();
  if (version > (await postgrator.getMaxVersion())) {
    throw new NewerReleaseError(
      'This database belongs to a newer release of Vrai. Run that release, or restore a backup.',
    );
  }
  return version;
}
