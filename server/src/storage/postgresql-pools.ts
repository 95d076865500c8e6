import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import type { Statement } from './driver.ts';

// Compiling a query, or starting workers for it, takes longer than running it.
const SHORT_QUERY_SETTINGS = 'SET jit = off; SET max_parallel_workers_per_gather = 0';
export const CONNECT_TIMEOUT_MS = 5000;
const STATEMENT_TIMEOUT_MS = 8000;

export interface Place {
  url: string;
  schema?: string;
  /** For a schema other than the role's own. */
  setSearchPath?: boolean;
}

export function clientConfig(url: string): pg.ClientConfig {
  return { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
}

export function connectReader(place: Place, connections: number): Promise<SqlDriverAdapter> {
  return connectPool(place, { max: connections }, `${SHORT_QUERY_SETTINGS}; SET default_transaction_read_only = on`);
}

/**
 * A pipeline sends a statement without waiting for the one before. It also drops a connection that timed out, whose
 * open transaction the next write would otherwise commit.
 */
export function connectWriter(place: Place): Promise<SqlDriverAdapter> {
  return connectPool(place, { max: 1, pipeline: true }, SHORT_QUERY_SETTINGS);
}

function connectPool(place: Place, own: pg.PoolConfig, settings: string): Promise<SqlDriverAdapter> {
  const { url, schema, setSearchPath } = place;
  const searchPath = schema && setSearchPath ? `SET search_path = ${pg.escapeIdentifier(schema)}; ` : '';
  const config = {
    ...clientConfig(url),
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // For a network that has gone silent, over which the database's own timeout would never arrive.
    query_timeout: 1.5 * STATEMENT_TIMEOUT_MS,
    // An instance that hangs while it holds the lock must not stop the others.
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
    onConnect: (connection: pg.ClientBase): Promise<unknown> => connection.query(searchPath + settings),
    ...own,
  };
  return new PrismaPg(config, { schema, statementNameGenerator }).connect();
}

/** Planning one of Vrai's own statements takes about as long as running it, so a connection keeps the plan. */
function statementNameGenerator({ sql, recurs }: Statement): string {
  return recurs ? hash('sha1', sql) : '';
}
