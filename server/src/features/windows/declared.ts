import { toTimestamp, type WindowCause } from '@vrai/sdk';
import { mergePeriods, type Period } from '@vrai/sdk/internal';
import type { Db, Tx, Window } from '../../storage/db.ts';
import { everyRowOf, type Selection } from '../../storage/selections.ts';
import { recordEvent } from '../audit/events.ts';

/** Unmerged, for reading in one statement with other rows. */
export const EVERY_WINDOW: Selection<Period[]> = everyRowOf('Window', ['startsAt', 'endsAt']);

export async function readWindows(db: Db): Promise<Period[]> {
  const [declared] = await db.bulk.selectAll(EVERY_WINDOW);
  return mergePeriods(declared);
}

export async function addWindow(tx: Tx, cause: WindowCause, period: Period): Promise<Window> {
  const actor = cause === 'operator' ? 'operator' : 'vrai';
  await recordEvent(tx, { type: 'service.window_declared', actor, data: boundsOf(period) });
  await prolongRecoveries(tx, period.startsAt, period.endsAt - period.startsAt);
  return tx.prisma.window.create({ data: { id: tx.newId('win'), cause, ...period } });
}

/** Every check-in reads every window, so a server that crashes in a loop must not add one each time. */
export async function addDowntime(tx: Tx, period: Period): Promise<void> {
  const touching = await tx.prisma.window.findFirst({ where: { cause: 'downtime', endsAt: period.startsAt } });
  if (touching) await moveEnd(tx, touching, period.endsAt);
  else await addWindow(tx, 'downtime', period);
}

export async function moveEnd(tx: Tx, window: Window, endsAt: number): Promise<void> {
  await prolongRecoveries(tx, window.startsAt, endsAt - window.endsAt);
  await tx.prisma.window.update({ where: { id: window.id }, data: { endsAt } });
}

/** A window lengthens a recovery's wait, which must not then outlast the recovery. */
async function prolongRecoveries(tx: Tx, unexpiredAt: number, seconds: number): Promise<void> {
  await tx.prisma.recovery.updateMany({
    where: { state: { not: 'open' }, expiresAt: { gt: unexpiredAt } },
    data: { expiresAt: { increment: seconds } },
  });
}

export function boundsOf({ startsAt, endsAt }: Period): { starts_at: string; ends_at: string } {
  return { starts_at: toTimestamp(startsAt), ends_at: toTimestamp(endsAt) };
}
