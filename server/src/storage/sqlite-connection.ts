import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import type Database from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import type { Statement } from './driver.ts';

const STATEMENTS_KEPT = 300;

/** What Prisma's adapter has beyond its interface. */
interface Adapter extends SqlDriverAdapter {
  client: Database.Database;
  onError(error: unknown): never;
}

/**
 * Prisma's adapter compiles every statement anew, which takes about as long as running one of Vrai's own. This one keeps
 * those that recur.
 */
export async function openSqlite(file: string, access: 'read' | 'write'): Promise<SqlDriverAdapter> {
  const adapter = (await new PrismaBetterSqlite3({ url: file, readonly: access === 'read' }).connect()) as Adapter;
  const compiled = new LRUCache<string, Database.Statement>({
    max: STATEMENTS_KEPT,
    memoMethod: (sql) => adapter.client.prepare(sql),
  });

  function keeping<Result>(
    usual: (query: Statement) => Promise<Result>,
    run: (statement: Database.Statement, values: unknown[]) => Result,
  ): (query: Statement) => Promise<Result> {
    return async (query) => {
      if (!query.recurs) return usual.call(adapter, query);
      try {
        return run(compiled.memo(query.sql), query.args);
      } catch (error) {
        return adapter.onError(error);
      }
    };
  }

  adapter.executeRaw = keeping(adapter.executeRaw, (statement, values) => statement.run(values).changes);
  adapter.queryRaw = keeping(adapter.queryRaw, (statement, values) => ({
    columnNames: [],
    columnTypes: [],
    rows: statement.raw().all(values) as unknown[][],
  }));
  return adapter;
}
