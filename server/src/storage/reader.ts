import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import type { Database } from './driver.ts';

/** A read-only connection to a database that is migrated already, with no Prisma client, for a thread of its own. */
export async function openReader(database: Database): Promise<SqlDriverAdapter> {
  if (database.dialect === 'postgresql') {
    const { Session } = await import('./postgresql-session.ts');
    const { connectReader } = await import('./postgresql-pools.ts');
    return connectReader(await Session.use(database.url, async ({ place }) => place), 1);
  }
  const { PrismaBetterSqlite3 } = await import('@prisma/adapter-better-sqlite3');
  return new PrismaBetterSqlite3({ url: database.file, readonly: true }).connect();
}
