import Postgrator from 'postgrator';
import { packagePath } from '../core/package.ts';
import { StartError } from '../core/start-error.ts';
import type { Dialect } from './db.ts';

export function migrationsFolder(dialect: Dialect): string {
  return packagePath('server/prisma/migrations', dialect);
}

type Execute = Pick<Postgrator.Options, 'execQuery' | 'execSqlScript'> & { currentSchema?: string };

/** Applies the pending migrations and says how many there were. The caller holds the transaction. */
export async function migrate(dialect: Dialect, folder: string, execute: Execute): Promise<number> {
  const postgrator = new Postgrator({
    ...execute,
    driver: dialect === 'sqlite' ? 'sqlite3' : 'pg',
    migrationPattern: `${folder.replaceAll('\\', '/').replace(/[*?[\]{}()!]/g, '\\$&')}/*.sql`,
    newline: 'LF',
  } as Postgrator.Options);
  if ((await postgrator.getDatabaseVersion()) > (await postgrator.getMaxVersion())) {
    throw new StartError('This database belongs to a newer release of Vrai. Run that release, or restore a backup.');
  }
  return (await postgrator.migrate()).length;
}
