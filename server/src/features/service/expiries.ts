import { DAY_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Column, Prisma, Row, Tx } from '../../storage/db.ts';
import { quoted } from '../../storage/selections.ts';
import { trimChangeFeed } from '../derived/change-feed.ts';
import { ownerChanged } from '../derived/refresh.ts';

const HISTORY_DAYS = 100;
const ROWS_A_STEP = 100;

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
  const others = [
    await takeEnded(tx, 'Session', ['tokenHash'], 'expiresAt', now),
    await takeEnded(tx, 'StaffSession', ['tokenHash'], 'expiresAt', now),
    await takeEnded(tx, 'OwnerLink', ['secretHash'], 'expiresAt', now),
    await takeEnded(tx, 'Challenge', ['secretHash'], 'expiresAt', now),
    await takeEnded(tx, 'HeldHandle', ['handle'], 'endsAt', now),
    await takeEnded(tx, 'ReplacedActivities', ['id'], 'at', now - DAY_S),
  ].flat();
  // These two gain a few rows a day, however many agents there are.
  const windows = await prisma.window.deleteMany({ where: { endsAt: { lt: now - HISTORY_DAYS * DAY_S } } });
  const counts = await prisma.counter.deleteMany({ where: { day: { lt: dayOf(now) - HISTORY_DAYS } } });
  return recoveries.length + others.length + windows.count + counts.count + (await trimChangeFeed(tx));
}

/** Deletes a step's worth of the rows whose `end` is at most `limit`, and gives their `columns`, which start with the key. */
function takeEnded<T extends Prisma.ModelName, Picked extends Column<T>>(
  tx: Tx,
  table: T,
  columns: Picked[],
  end: Column<T>,
  limit: number,
): Promise<Pick<Row<T>, Picked>[]> {
  const [key] = columns;
  const ended = `SELECT "${key}" FROM "${table}" WHERE "${end}" <= ? ORDER BY "${end}" LIMIT ${ROWS_A_STEP}`;
  return tx.bulk.query(`DELETE FROM "${table}" WHERE "${key}" IN (${ended}) RETURNING ${quoted(columns)}`, [limit]);
}
