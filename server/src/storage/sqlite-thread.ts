// The thread that owns SQLite's writing connection, so that no request waits while another's commit reaches the disk.

import { on } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { type Error as DriverFailure, isDriverAdapterError } from '@prisma/driver-adapter-utils';
import { type StatementBatch, statement } from './driver.ts';
import { openSqlite } from './sqlite-connection.ts';
import { watchErasures } from './sqlite-erasure.ts';

export type Reply = { result: unknown } | { failure: DriverFailure } | { error: unknown };

// Four times SQLite's default, since each checkpoint costs two more syncs.
const PAGES_A_CHECKPOINT = 4000;

const port = parentPort as MessagePort;
const database = await openSqlite(workerData, 'write');
// WAL mode lowers `synchronous` to NORMAL, under which a power cut can undo a commit. Without `secure_delete`, a
// deleted owner's data would stay in the file's free pages.
await database.executeScript(
  'PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 0',
);
const finishErasures = await watchErasures(database);

for await (const [batch] of on(port, 'message')) {
  if (batch === 'close') break;
  port.postMessage(await run(batch));
}
await database.dispose();

async function run({ deferred, query, method }: StatementBatch): Promise<Reply> {
  try {
    if (deferred[0]?.sql.startsWith('BEGIN')) await checkpointIfDue();
    for (const earlier of deferred) await database.executeRaw(earlier);
    const result = await database[method](query);
    if (query.sql === 'COMMIT') await finishErasures();
    return { result };
  } catch (error) {
    // Prisma's own errors would lose their class on the way to the other thread.
    return isDriverAdapterError(error) ? { failure: error.cause } : { error };
  }
}

/**
 * SQLite would do this just after a commit, when a read that began before the commit is often still running. It could
 * then never start its journal afresh. Before the next transaction, every such read has ended. A failure here fails
 * that transaction, which keeps the journal from growing.
 */
async function checkpointIfDue(): Promise<void> {
  const { rows } = await database.queryRaw(statement('PRAGMA wal_checkpoint(NOOP)'));
  if (Number(rows[0]?.[1]) >= PAGES_A_CHECKPOINT) await database.queryRaw(statement('PRAGMA wal_checkpoint(PASSIVE)'));
}
