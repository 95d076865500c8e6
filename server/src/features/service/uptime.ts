import { dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { batched } from '../../storage/batch.ts';
import { readFact, writeFact } from '../../storage/facts.ts';
import { addWindow } from './windows.ts';

const MARK_EVERY_S = 5;
const LONGEST_UNDECLARED_GAP_S = 15;

/** When each server last made its mark. One that has just started, or whose last try failed, has no entry. */
const markedAt = new WeakMap<Context, number>();

/** Saves the tallies and the last-alive mark. After a start or a lost database, a gap in the mark becomes a window. */
export const markAlive = batched(async (context: Context, _callers: undefined[]): Promise<undefined[]> => {
  const interrupted = !markedAt.delete(context);
  const confirmations = await context.store.writeUnseen(async (tx) => {
    const lastAlive = (await readFact(tx, 'last_alive_at')) ?? tx.now;
    if (interrupted && tx.now - lastAlive > LONGEST_UNDECLARED_GAP_S) {
      await addWindow(tx, 'downtime', { startsAt: lastAlive, endsAt: tx.now });
    }
    await writeFact(tx, 'last_alive_at', tx.now);
    const { requests, checkIns } = context.tallies;
    return [await requests.save(tx, dayOf(tx.now)), await checkIns.save(tx, dayOf(tx.now))];
  });
  for (const confirm of confirmations) confirm();
  markedAt.set(context, context.clock.now());
  return [];
}) as (context: Context) => Promise<void>;

export function markIsDue(context: Context): boolean {
  const { requests, checkIns } = context.tallies;
  const age = Math.abs(context.clock.now() - (markedAt.get(context) ?? 0));
  return age >= MARK_EVERY_S || requests.hasUnsaved || checkIns.hasUnsaved;
}
