import { DAY_S, dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import type { Column, Row } from '../../storage/bulk.ts';
import type { Prisma, Tx } from '../../storage/db.ts';
import { flagRecoveringAgents } from '../standing/recoveries.ts';

const HISTORY_DAYS = 100;
const ROWS_A_STEP = 100;

/** Frees the space of what has ended. Every expiry is also checked on use, so nothing depends on this job. */
export function removeExpired({ store, stopping }: Context): Promise<number> {
  return inSteps(stopping, async () => (await store.writeUnseen(removeSome)) || null);
}

async function removeSome(tx: Tx): Promise<number> {
  const { prisma, now } = tx;
  const recoveries = await takeEnded(tx, 'Recovery', 'id', 'expiresAt');
  for (const { ownerId, state } of recoveries) if (state !== 'open') await flagRecoveringAgents(tx, ownerId);
  const others = [
    await takeEnded(tx, 'Session', 'tokenHash', 'expiresAt'),
    await takeEnded(tx, 'OwnerLink', 'secretHash', 'expiresAt'),
    await takeEnded(tx, 'Challenge', 'secretHash', 'expiresAt'),
    await takeEnded(tx, 'HeldHandle', 'handle', 'endsAt'),
  ].flat();
  // These two gain a few rows a day, however many agents there are.
  const windows = await prisma.window.deleteMany({ where: { endsAt: { lt: now - HISTORY_DAYS * DAY_S } } });
  const counts = await prisma.counter.deleteMany({ where: { day: { lt: dayOf(now) - HISTORY_DAYS } } });
  return recoveries.length + others.length + windows.count + counts.count;
}

/** Deletes a step's worth of the rows whose `end` has come, and gives them. */
function takeEnded<T extends Prisma.ModelName>(tx: Tx, table: T, key: Column<T>, end: Column<T>): Promise<Row<T>[]> {
  const ended = `SELECT "${key}" FROM "${table}" WHERE "${end}" <= ? ORDER BY "${end}" LIMIT ${ROWS_A_STEP}`;
  return tx.bulk.query(`DELETE FROM "${table}" WHERE "${key}" IN (${ended}) RETURNING *`, [tx.now]);
}
