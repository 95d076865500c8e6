import { existsSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { StartError } from '../core/start-error.ts';
import { DUMP_FILE, REPLACED_SCHEMA_PREFIX, runPostgresTool } from './backup.ts';
import type { Driver } from './driver.ts';
import { connectClient, connectPostgresql, currentSchema, RESTORING_SCHEMA } from './postgresql.ts';
import type { Restoration, RestorePlaces } from './restoration.ts';

const quoted = pg.escapeIdentifier;

/**
 * Moves the present tables into a schema of their own and loads the backup in their place, which needs no second
 * database. No server starts while that schema exists, and the next restore undoes one that was interrupted.
 */
export async function restoreIntoPostgresql(url: string, places: RestorePlaces, stamp: string): Promise<Restoration> {
  const dump = join(places.backup, DUMP_FILE);
  if (!existsSync(dump)) throw new StartError(`There is no ${DUMP_FILE} in ${places.backup}.`);
  if (places.keepIn) throw new StartError('--keep-in is for SQLite. PostgreSQL keeps the present data in a schema.');
  const client = await connectClient({ connectionString: url });
  const { schema, hadData } = await setAside(client).catch(async (error: Error) => {
    await client.end();
    throw error instanceof pg.DatabaseError ? new StartError(`Cannot prepare the database: ${error.message}.`) : error;
  });

  return {
    async openRestored() {
      // Naming the schema keeps pg_restore from creating it again.
      const only = hadData ? [`--schema=${schema}`, '--strict-names'] : [];
      runPostgresTool('pg_restore', url, ['--single-transaction', '--no-owner', '--no-privileges', ...only, dump]);
      // The dump may have brought the schema with it.
      return connectPostgresql(url, await currentSchema(client));
    },
    async openNewer() {
      if (places.newer) return openElsewhere(places.newer);
      if (!hadData) throw new StartError('The database at VRAI_DATABASE_URL is empty.');
      return connectPostgresql(url, RESTORING_SCHEMA);
    },
    async finish() {
      const kept = `${REPLACED_SCHEMA_PREFIX}${stamp}_${process.pid}`;
      await client.query(
        hadData ? `ALTER SCHEMA ${RESTORING_SCHEMA} RENAME TO ${kept}` : `DROP SCHEMA ${RESTORING_SCHEMA}`,
      );
      await client.end();
      return hadData ? `the schema ${kept}` : null;
    },
    abandon: () => putBack(client).finally(() => client.end()),
  };
}

async function openElsewhere(url: string): Promise<Driver> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new StartError('--newer must be a postgresql:// URL.');
  return connectPostgresql(url).catch((error: Error) => {
    throw new StartError(error.message.replace('VRAI_DATABASE_URL', '--newer'));
  });
}

async function setAside(client: pg.Client): Promise<{ schema: string; hadData: boolean }> {
  // Vrai's connections give no application name, unlike psql and most monitors.
  const { rows } = await client.query(
    `SELECT to_regnamespace('${RESTORING_SCHEMA}') AS interrupted,
       EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
         AND backend_type = 'client backend' AND application_name = current_setting('application_name')) AS busy`,
  );
  const { interrupted, busy } = rows[0] as { interrupted: string | null; busy: boolean };
  if (busy) throw new StartError('The database at VRAI_DATABASE_URL is in use. Stop every instance first.');
  if (interrupted) await putBack(client);
  const schema = await currentSchema(client);
  const tables = await tablesIn(client, schema);
  // Statements that are sent as one text are one transaction.
  const moves = tables.map((table) => `ALTER TABLE ${table} SET SCHEMA ${RESTORING_SCHEMA}`);
  await client.query([`CREATE SCHEMA ${RESTORING_SCHEMA}`, ...moves].join(';'));
  return { schema, hadData: tables.length > 0 };
}

async function putBack(client: pg.Client): Promise<void> {
  const schema = await currentSchema(client);
  const [loaded, aside] = [await tablesIn(client, schema), await tablesIn(client, RESTORING_SCHEMA)];
  const drops = loaded.map((table) => `DROP TABLE ${table} CASCADE`);
  const moves = aside.map((table) => `ALTER TABLE ${table} SET SCHEMA ${quoted(schema)}`);
  await client.query([...drops, ...moves, `DROP SCHEMA ${RESTORING_SCHEMA}`].join(';'));
}

async function tablesIn(client: pg.Client, schema: string): Promise<string[]> {
  const { rows } = await client.query('SELECT tablename FROM pg_tables WHERE schemaname = $1', [schema]);
  return rows.map(({ tablename }) => `${quoted(schema)}.${quoted(tablename)}`);
}
