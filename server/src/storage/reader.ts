import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import type { Database } from './driver.ts';

/** A read-only connection to a database that is migrated already, with no Prisma client, for a thread of its own. */
export async function openReader(database: Database): Promise<SqlDriverAdapter> {
  if (database.dialect === 'postgresql') {
    const { Session } = await import('./postgresql-session.ts');
    const { connectReader } = await import('./postgresql-pools.ts');
    return connectReader(await Session.use(database.url, async ({ place }) => place), 1);
  }
  const reader = await (await import('./sqlite-connection.ts')).openSqlite(database.file, 'read');
  // It reads most pages once, so the default of 16 MB would hold nothing of use.
  await reader.executeScript('PRAGMA cache_size = -2000');
  return reader;
}
