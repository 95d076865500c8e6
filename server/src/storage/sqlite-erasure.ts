import type { SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import { statement } from './driver.ts';

const PERSONAL_TABLES = ['Owner', 'Agent'];
/** Long enough for any request's read. A backup reads for longer, and every write would wait with it. */
const WAIT_FOR_READERS_MS = 1000;

/**
 * The write-ahead log keeps earlier versions of each page, and with them what has been deleted. Triggers on this
 * connection note the deletion of an owner or an agent, and the function that this gives then empties the log. Call it
 * after each commit.
 */
export async function watchErasures(database: SqlDriverAdapter): Promise<() => Promise<void>> {
  const firstValue = async (sql: string): Promise<number> =>
    Number((await database.queryRaw(statement(sql))).rows[0]?.[0]);
  const usualWaitMs = await firstValue('PRAGMA busy_timeout');
  const triggers = PERSONAL_TABLES.map(
    (table) => `CREATE TEMP TRIGGER "erase${table}" AFTER DELETE ON "${table}" BEGIN UPDATE erasure SET due = 1; END`,
  );
  await database.executeScript(
    `PRAGMA temp_store = MEMORY; CREATE TEMP TABLE erasure AS SELECT 0 AS due; ${triggers.join('; ')}`,
  );
  let heldUp = false;

  async function emptyLog(): Promise<void> {
    await database.executeScript(`PRAGMA busy_timeout = ${heldUp ? 0 : WAIT_FOR_READERS_MS}`);
    try {
      heldUp = (await firstValue('PRAGMA main.wal_checkpoint(TRUNCATE)')) !== 0;
      if (!heldUp) await database.executeScript('UPDATE erasure SET due = 0');
    } finally {
      await database.executeScript(`PRAGMA busy_timeout = ${usualWaitMs}`);
    }
  }

  return async () => {
    try {
      if (await firstValue('SELECT due FROM erasure')) await emptyLog();
    } catch {
      // The commit stands whatever happens here. The note stays too, so the next commit tries again.
    }
  };
}
