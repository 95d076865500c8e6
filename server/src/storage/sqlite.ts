import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { DriverAdapterError } from '@prisma/driver-adapter-utils';
import Database from 'better-sqlite3';
import { createPrivateFolder } from '../core/data-folder.ts';
import { packagePath } from '../core/package.ts';
import { PrismaClient } from '../generated/prisma/sqlite/client.ts';
import type { Driver, WriteConnection } from './driver.ts';
import { type Execute, migrate, migrationsFolder, storedVersion } from './migrate.ts';
import { openSqlite } from './sqlite-connection.ts';
import type { Reply } from './sqlite-thread.ts';

export async function connectSqlite(file: string): Promise<Driver> {
  createPrivateFolder(dirname(file));
  // SQLite gives its journal files the mode of this one.
  closeSync(openSync(file, 'a', 0o600));
  await migrateSqlite(file, migrationsFolder('sqlite'));

  const reader = await openSqlite(file, 'read');
  // Always the built file, since Node 20 cannot start a thread from TypeScript.
  const thread = new Worker(packagePath('server/dist/sqlite-thread.js'), {
    workerData: file,
    execArgv: [],
    // It keeps nothing between batches, so the default of 48 MB would only hold garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  // Without its writer the server is of no use, so it ends, to be restarted.
  thread.on('error', (error) => {
    throw error;
  });
  const connection: WriteConnection = {
    opening: 'BEGIN IMMEDIATE',
    async send(batch) {
      thread.postMessage(batch);
      const [reply] = (await once(thread, 'message')) as [Reply];
      if ('failure' in reply) throw new DriverAdapterError(reply.failure);
      if ('error' in reply) throw reply.error;
      return reply.result;
    },
  };
  return {
    dialect: 'sqlite',
    PrismaClient,
    reader,
    acquireWriter: async () => connection,
    async close() {
      // The writer goes last, because only it can fold the journal back into the one file.
      await reader.dispose();
      thread.postMessage('close');
      await once(thread, 'exit');
    },
  };
}

export async function migrateSqlite(file: string, folder: string, upTo?: number): Promise<void> {
  const database = new Database(file);
  const execute = executeOn(database);
  try {
    await useWriteAheadLog(database);
    if ((await storedVersion('sqlite', folder, execute)).isCurrent) return;
    database.pragma('synchronous = FULL');
    // A table that is rebuilt would otherwise leave a copy in the free pages, which no later deletion reaches.
    database.pragma('secure_delete = ON');
    // Prisma changes a table by rebuilding it, and dropping the old one would delete its child rows. This pragma
    // does nothing inside a transaction.
    database.pragma('foreign_keys = OFF');
    database.exec('BEGIN IMMEDIATE');
    const applied = await migrate('sqlite', folder, execute, upTo);
    if (applied > 0 && (database.pragma('foreign_key_check') as unknown[]).length > 0) {
      throw new Error('A migration would have left rows without their parent, so none was applied.');
    }
    database.exec('COMMIT');
  } finally {
    database.close();
  }
}

export function executeOn(database: Database.Database): Execute {
  return {
    execSqlScript: async (sql) => void database.exec(sql),
    execQuery: async (sql) => {
      const statement = database.prepare(sql);
      if (statement.reader) return { rows: statement.all() };
      statement.run();
      return { rows: [] };
    },
  };
}

/** When two first starts ask at once, SQLite refuses one of them without the usual wait. */
async function useWriteAheadLog(database: Database.Database, triesLeft = 5): Promise<void> {
  try {
    database.pragma('journal_mode = WAL');
  } catch (error) {
    if (triesLeft === 0 || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    await sleep(50);
    await useWriteAheadLog(database, triesLeft - 1);
  }
}
