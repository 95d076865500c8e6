import { closeSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import Database from 'better-sqlite3';
import { createPrivateFolder } from '../core/data-folder.ts';
import { PrismaClient } from '../generated/prisma/sqlite/client.ts';
import type { Connection } from './db.ts';
import { migrate, migrationsFolder } from './migrate.ts';

export async function connectSqlite(file: string): Promise<Connection> {
  createPrivateFolder(dirname(file));
  // SQLite gives its journal files the mode of this one.
  closeSync(openSync(file, 'a', 0o600));
  await migrateSqlite(file, migrationsFolder('sqlite'));

  // Two clients: on a single one, a query would join whichever transaction is open, and be lost with its rollback.
  const writer = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: file }) });
  const reader = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: file, readonly: true }) });
  // WAL mode lowers this to NORMAL, under which a power cut can undo a commit.
  await writer.$queryRaw`PRAGMA synchronous = FULL`;
  await writer.$queryRaw`PRAGMA foreign_keys = ON`;
  // Four times the default, since each checkpoint costs two more syncs.
  await writer.$queryRaw`PRAGMA wal_autocheckpoint = 4000`;
  // Otherwise a deleted owner's data would stay in the file's free pages.
  await writer.$queryRaw`PRAGMA secure_delete = ON`;
  return { dialect: 'sqlite', reader, writer };
}

export async function migrateSqlite(file: string, folder: string): Promise<void> {
  const database = new Database(file);
  try {
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // Prisma changes a table by rebuilding it, and dropping the old one would delete its child rows. This pragma
    // does nothing inside a transaction.
    database.pragma('foreign_keys = OFF');
    database.exec('BEGIN IMMEDIATE');
    const applied = await migrate('sqlite', folder, {
      execSqlScript: async (sql) => void database.exec(sql),
      execQuery: async (sql) => {
        const statement = database.prepare(sql);
        if (statement.reader) return { rows: statement.all() };
        statement.run();
        return { rows: [] };
      },
    });
    if (applied > 0 && (database.pragma('foreign_key_check') as unknown[]).length > 0) {
      throw new Error('A migration would have left rows without their parent, so none was applied.');
    }
    database.exec('COMMIT');
  } finally {
    database.close();
  }
}
