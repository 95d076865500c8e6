import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import type { Statement } from './driver.ts';
import { configure, type Place } from './postgresql-session.ts';

const STATEMENT_TIMEOUT_MS = 8000;
const SERVING = {
  statement_timeout: STATEMENT_TIMEOUT_MS,
  // An instance that hangs while it holds the lock must not stop the others.
  idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
  // Compiling a query, or starting workers for it, takes longer than running it.
  jit: 'off',
  max_parallel_workers_per_gather: 0,
};
// A plan that was made while a table was empty is kept as the table grows.
const WRITING = { enable_seqscan: 'off' };

export function connectReader(place: Place, max: number): Promise<SqlDriverAdapter> {
  const pool = place.isPooled
    ? new SelfContainedReads(place, max)
    : new pg.Pool({ ...poolConfig(place, { default_transaction_read_only: 'on' }), max });
  return adapterOver(pool, place);
}

/**
 * A pipeline sends a statement without waiting for the one before. It also drops a connection that timed out, whose
 * open transaction the next write would otherwise commit.
 */
export function connectWriter(place: Place): Promise<SqlDriverAdapter> {
  return adapterOver(new pg.Pool({ ...poolConfig(place, WRITING), max: 1, pipeline: true }), place);
}

/** Behind a pooler, each write starts with this. A direct connection is configured once. */
export function writeSettings(place: Place): string {
  return configure(place, 'transaction', { ...SERVING, ...WRITING });
}

function poolConfig(place: Place, own: Record<string, string> = {}): pg.PoolConfig {
  const settings = configure(place, 'session', { ...SERVING, ...own });
  return {
    ...place.config,
    // For a network that has gone silent, over which the database's own timeout would never arrive.
    query_timeout: 1.5 * STATEMENT_TIMEOUT_MS,
    onConnect: place.isPooled ? undefined : (connection) => connection.query(settings),
  };
}

/** Wraps each read in a transaction with its settings, all in one round trip. */
class SelfContainedReads extends pg.Pool {
  constructor(place: Place, max: number) {
    super({ ...poolConfig(place), max, pipeline: true });
    const opening = `BEGIN READ ONLY; ${configure(place, 'transaction', SERVING)}`;
    this.query = ((read: pg.QueryConfig) => this.#within(opening, read)) as pg.Pool['query'];
    // The read itself reports a connection that breaks.
    this.on('connect', (connection) => connection.on('error', () => {}));
  }

  async #within(opening: string, read: pg.QueryConfig): Promise<pg.QueryResult> {
    const connection = await this.connect();
    const sent = [connection.query(opening), connection.query(read), connection.query('COMMIT')] as const;
    const [, , commit] = await Promise.allSettled(sent);
    connection.release(commit.status === 'rejected');
    return (await Promise.all(sent))[1];
  }
}

function adapterOver(pool: pg.Pool, { schema, isPooled }: Place): Promise<SqlDriverAdapter> {
  const statementNameGenerator = isPooled ? undefined : nameIfRecurring;
  return new PrismaPg(pool, { schema, statementNameGenerator, disposeExternalPool: true }).connect();
}

/** Planning one of Vrai's own statements takes about as long as running it, so a connection keeps the plan. */
function nameIfRecurring({ sql, recurs }: Statement): string {
  return recurs ? hash('sha1', sql) : '';
}
