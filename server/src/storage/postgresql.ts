import { hash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import { StartError } from '../core/start-error.ts';
import { PrismaClient } from '../generated/prisma/postgresql/client.ts';
import type { Driver, Statement } from './driver.ts';
import { type Execute, migrate, migrationsFolder, needsMigration } from './migrate.ts';

// One lock for every write gives PostgreSQL the same one-at-a-time meaning as SQLite, with no retries. The number
// is "vrai" in ASCII.
const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(1987207529)::text';
// Compiling a search, or starting workers for it, takes longer than running it.
const SHORT_QUERY_SETTINGS = 'SET jit = off; SET max_parallel_workers_per_gather = 0';
const CONNECT_TIMEOUT_MS = 5000;
const STATEMENT_TIMEOUT_MS = 8000;
/** Shorter than a statement may take, so that the writes which wait behind a frozen migration still succeed. */
const MIGRATION_SILENCE_MS = 5000;
const READ_CONNECTIONS = 6;

/** It holds the present tables while a restore is under way. */
export const RESTORING_SCHEMA = 'vrai_restoring';

/** Only a restore names the schema, and only a restore may open a database that is being restored. */
export async function connectPostgresql(url: string, namedSchema?: string): Promise<Driver> {
  const config = { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
  const schema = await migratePostgresql(config, namedSchema);
  const searchPath = namedSchema ? `SET search_path = ${pg.escapeIdentifier(namedSchema)}; ` : '';
  const pool = {
    ...config,
    statement_timeout: STATEMENT_TIMEOUT_MS,
    // For a network that has gone silent, over which the database's own timeout would never arrive.
    query_timeout: 1.5 * STATEMENT_TIMEOUT_MS,
    // An instance that hangs while it holds the lock must not stop the others.
    idle_in_transaction_session_timeout: STATEMENT_TIMEOUT_MS,
  };
  const connect = (more: pg.PoolConfig, settings: string): Promise<SqlDriverAdapter> => {
    const onConnect = (connection: pg.ClientBase): Promise<unknown> => connection.query(searchPath + settings);
    return new PrismaPg({ ...pool, ...more, onConnect }, { schema, statementNameGenerator }).connect();
  };
  const reader = await connect(
    { max: READ_CONNECTIONS },
    `${SHORT_QUERY_SETTINGS}; SET default_transaction_read_only = on`,
  );
  // A pipeline sends a statement without waiting for the one before. It also drops a connection that timed out, whose
  // open transaction the next write would otherwise commit.
  const writer = await connect({ max: 1, pipeline: true }, SHORT_QUERY_SETTINGS);
  return {
    dialect: 'postgresql',
    PrismaClient: PrismaClient as unknown as Driver['PrismaClient'],
    reader,
    async holdWriter() {
      const begun = await writer.startTransaction();
      return {
        opening: TAKE_WRITE_LOCK,
        async send({ deferred, query, method }) {
          const results = await Promise.all([...deferred.map((each) => begun.executeRaw(each)), begun[method](query)]);
          return results.at(-1);
        },
        // Despite its name, this only gives the connection back.
        release: () => begun.commit(),
      };
    },
    close: async () => void (await Promise.all([reader.dispose(), writer.dispose()])),
  };
}

/** Planning one of Vrai's own statements takes about as long as running it, so a connection keeps the plan. */
function statementNameGenerator({ sql, recurs }: Statement): string {
  return recurs ? hash('sha1', sql) : '';
}

export async function connectClient(config: pg.ClientConfig): Promise<pg.Client> {
  const client = new pg.Client({ connectionTimeoutMillis: CONNECT_TIMEOUT_MS, ...config });
  // The next query reports a connection that the database has ended.
  client.on('error', () => {});
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new StartError(`Cannot connect to the database at VRAI_DATABASE_URL: ${error.message || error.code}`);
  });
  return client;
}

export async function currentSchema(client: pg.Client): Promise<string> {
  return (await client.query('SELECT current_schema() AS name')).rows[0].name ?? 'public';
}

/** Gives the name of the schema that the tables are in. */
async function migratePostgresql(config: pg.ClientConfig, namedSchema?: string): Promise<string> {
  const client = await connectClient({ ...config, idle_in_transaction_session_timeout: MIGRATION_SILENCE_MS });
  try {
    const schema = namedSchema ?? (await currentSchema(client));
    const { rows } = await client.query<{ isolation: string; restoring: string | null }>(
      `SELECT current_setting('transaction_isolation') AS isolation, to_regnamespace('${RESTORING_SCHEMA}') AS restoring`,
    );
    const { isolation, restoring } = rows[0] ?? {};
    if (restoring && !namedSchema) {
      throw new StartError('A restore of this database has not finished. If it was interrupted, run it again.');
    }
    if (isolation !== 'read committed') {
      // A stricter level takes its snapshot before the lock is won, and would miss the write just before.
      throw new StartError('The database at VRAI_DATABASE_URL must default to the isolation level "read committed".');
    }
    const folder = migrationsFolder('postgresql');
    const execute: Execute = { currentSchema: schema, execQuery: (sql) => client.query(sql) };
    if (await needsMigration('postgresql', folder, execute)) {
      await client.query(`BEGIN; ${TAKE_WRITE_LOCK}`);
      await migrate('postgresql', folder, execute);
      await client.query('COMMIT');
    }
    return schema;
  } finally {
    await client.end();
  }
}
