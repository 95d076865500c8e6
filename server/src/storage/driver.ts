import type { SqlDriverAdapter, SqlDriverAdapterFactory, SqlQuery, SqlQueryable } from '@prisma/driver-adapter-utils';
import type { Dialect, PrismaClient } from './models.ts';

// What the store needs from each database, in the terms of Prisma's driver adapters.

/** Where the data is. It can be sent to another thread. */
export type Database = { dialect: 'sqlite'; file: string } | { dialect: 'postgresql'; url: string };

export type Statements = Pick<SqlQueryable, 'queryRaw' | 'executeRaw'>;

/** Statements that travel together and run in order. Only the last one's result comes back. */
export interface StatementBatch {
  deferred: SqlQuery[];
  query: SqlQuery;
  method: 'queryRaw' | 'executeRaw';
}

/** The one connection that writes, held for one transaction. */
export interface WriteConnection {
  /** Goes first. From then on no other writer runs, in any instance. */
  opening: string;
  /** One batch at a time. If a statement fails, a COMMIT behind it keeps nothing. */
  send(batch: StatementBatch): Promise<unknown>;
  release?(): Promise<void>;
}

/** One of the two databases, migrated and open. */
export interface Driver {
  dialect: Dialect;
  PrismaClient: new (options: { adapter: SqlDriverAdapterFactory }) => PrismaClient;
  reader: SqlDriverAdapter;
  acquireWriter(): Promise<WriteConnection>;
  close(): Promise<void>;
}

export interface Statement extends SqlQuery {
  /** It is one of a fixed set, and its best plan does not depend on its values. */
  recurs?: true;
}

export function statement(sql: string, texts: string[] = []): Statement {
  return { sql, args: texts, argTypes: texts.map(() => ({ scalarType: 'string', arity: 'scalar' })), recurs: true };
}
