import { DAY_S, GRADE_MEMORY_DAYS } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import type { Context } from '../../context.ts';
import { idAt } from '../../core/ids.ts';
import { inSteps } from '../../core/steps.ts';
import type { Column, Prisma, Row, Tx } from '../../storage/db.ts';
import { quoted } from '../../storage/selections.ts';
import { trimChangeFeed } from '../derived/change-feed.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { EXPERIENCE_KEY, VOICE_KEY } from '../grades/count-book.ts';

const HISTORY_DAYS = 100;
const JOBS_KEPT_S = 7 * DAY_S;
const ROWS_A_STEP = 100;
/** Jobs can come by the million, and nothing hangs on their rows. */
const JOBS_A_STEP = 2000;

/** Frees the space of what has ended. Every expiry is also checked on use, so nothing depends on this job. */
export function removeExpired({ store, clock, stopping }: Context): Promise<number> {
  // Read once, so that a jump of the clock during the run deletes nothing.
  const now = clock.now();
  return inSteps(stopping, async () => (await store.writeKeepingCache((tx) => removeSome(tx, now))) || null);
}

async function removeSome(tx: Tx, now: number): Promise<number> {
  const { prisma } = tx;
  const recoveries = await takeEnded(tx, 'Recovery', ['id', 'ownerId'], 'expiresAt', now);
  for (const { ownerId } of recoveries) await ownerChanged(tx, ownerId);
  // Yesterday's score stands until the daily scoring has come round.
  const lastForgottenDay = dayOf(now) - GRADE_MEMORY_DAYS - 2;
  const others = [
    await takeEnded(tx, 'Session', ['tokenHash'], 'expiresAt', now),
    await takeEnded(tx, 'StaffSession', ['tokenHash'], 'expiresAt', now),
    await takeEnded(tx, 'OwnerLink', ['secretHash'], 'expiresAt', now),
    await takeEnded(tx, 'Challenge', ['secretHash'], 'expiresAt', now),
    await takeEnded(tx, 'HeldHandle', ['handle'], 'endsAt', now),
    await takeEnded(tx, 'ReplacedActivities', ['id'], 'at', now - DAY_S),
    await takeEnded(tx, 'Revocation', ['position'], 'at', now - JOBS_KEPT_S),
    await takeEnded(tx, 'Job', ['id'], 'id', idAt('job', now - JOBS_KEPT_S), JOBS_A_STEP),
    await takeEnded(tx, 'Voice', VOICE_KEY, 'lastDay', lastForgottenDay, JOBS_A_STEP),
    await takeEnded(tx, 'Experience', EXPERIENCE_KEY, 'lastDay', lastForgottenDay, JOBS_A_STEP),
  ].flat();
  // These two gain a few rows a day, however many agents there are.
  const windows = await prisma.window.deleteMany({ where: { endsAt: { lt: now - HISTORY_DAYS * DAY_S } } });
  const counts = await prisma.counter.deleteMany({ where: { day: { lt: dayOf(now) - HISTORY_DAYS } } });
  return recoveries.length + others.length + windows.count + counts.count + (await trimChangeFeed(tx));
}

/** Deletes a step's worth of the rows whose `end` is at most `limit`, and gives their `columns`, which include the key. */
function takeEnded<T extends Prisma.ModelName, Picked extends Column<T>>(
  tx: Tx,
  table: T,
  columns: Picked[],
  end: Column<T>,
  limit: number | string,
  most = ROWS_A_STEP,
): Promise<Pick<Row<T>, Picked>[]> {
  const key = quoted(columns);
  const ended = `SELECT ${key} FROM "${table}" WHERE "${end}" <= ? ORDER BY "${end}" LIMIT ${most}`;
  return tx.bulk.query(`DELETE FROM "${table}" WHERE (${key}) IN (${ended}) RETURNING ${key}`, [limit]);
}
