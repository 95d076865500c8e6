import { dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { shared } from '../../storage/batch.ts';
import type { Tx } from '../../storage/db.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { addWindow } from './windows.ts';

const MARK_EVERY_S = 5;
const LONGEST_UNDECLARED_GAP_S = 15;

/** When each server last made its mark. One that has just started, or whose last try failed, has no entry. */
const markedAt = new WeakMap<Context, number>();

/** Whether this server may be coming out of a downtime that is not yet a window. */
export function wasInterrupted(context: Context): boolean {
  return !markedAt.has(context);
}

/** Saves the tallies and the last-alive mark. After a start or a lost database, a gap in the mark becomes a window. */
export const markAlive = shared(async (context: Context): Promise<void> => {
  try {
    for (const confirm of await context.store.writeUnseen((tx) => mark(context, tx))) confirm();
  } catch (error) {
    markedAt.delete(context);
    throw error;
  }
  markedAt.set(context, context.clock.now());
});

async function mark(context: Context, tx: Tx): Promise<(() => void)[]> {
  const lastAlive = (await readFact(tx, 'last_alive_at')) ?? tx.now;
  if (wasInterrupted(context) && tx.now - lastAlive > LONGEST_UNDECLARED_GAP_S) {
    await addWindow(tx, 'downtime', { startsAt: lastAlive, endsAt: tx.now });
  }
  writeFact(tx, 'last_alive_at', tx.now);
  const { requests, checkIns } = context.tallies;
  return [await requests.save(tx, dayOf(tx.now)), await checkIns.save(tx, dayOf(tx.now))];
}

export function markIsDue(context: Context): boolean {
  const { requests, checkIns } = context.tallies;
  const age = Math.abs(context.clock.now() - (markedAt.get(context) ?? 0));
  return age >= MARK_EVERY_S || requests.hasUnsaved || checkIns.hasUnsaved;
}
