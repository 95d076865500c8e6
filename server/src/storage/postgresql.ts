import pg from 'pg';
import { StartError } from '../core/start-error.ts';
import { PrismaClient } from '../generated/prisma/postgresql/client.ts';
import type { Driver } from './driver.ts';
import { type Execute, migrate, migrationsFolder, needsMigration } from './migrate.ts';
import { CONNECT_TIMEOUT_MS, clientConfig, connectReader, connectWriter } from './postgresql-pools.ts';

// One lock for every write gives PostgreSQL the same one-at-a-time meaning as SQLite, with no retries. The number
// is "vrai" in ASCII.
const TAKE_WRITE_LOCK = 'SELECT pg_advisory_xact_lock(1987207529)::text';
/** Shorter than a statement may take, so that the writes which wait behind a frozen migration still succeed. */
const MIGRATION_SILENCE_MS = 5000;
const READ_CONNECTIONS = 6;

/** It holds the present tables while a restore is under way. */
export const RESTORING_SCHEMA = 'vrai_restoring';

/** Only a restore names the schema, and only a restore may open a database that is being restored. */
export async function connectPostgresql(url: string, namedSchema?: string): Promise<Driver> {
  const schema = await migratePostgresql(clientConfig(url), namedSchema);
  const place = { url, schema, setSearchPath: namedSchema !== undefined };
  const reader = await connectReader(place, READ_CONNECTIONS);
  const writer = await connectWriter(place);
  return {
    dialect: 'postgresql',
    PrismaClient: PrismaClient as unknown as Driver['PrismaClient'],
    reader,
    async acquireWriter() {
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
