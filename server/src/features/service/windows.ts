import {
  DAY_S,
  type DeclaredWindow,
  fromTimestamp,
  mergePeriods,
  type Period,
  toTimestamp,
  type WindowCause,
} from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { invalidField, refuse } from '../../core/refusal.ts';
import { everyRowOf, type Selection } from '../../storage/bulk.ts';
import type { Db, Tx, Window } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';

const LONGEST_DECLARED_S = 31 * DAY_S;

/** Unmerged, for reading in one statement with other rows. */
export const EVERY_WINDOW: Selection<Period[]> = everyRowOf('Window', ['startsAt', 'endsAt']);

export async function readWindows(db: Db): Promise<Period[]> {
  const [declared] = await db.bulk.selectAll(EVERY_WINDOW);
  return mergePeriods(declared);
}

export async function addWindow(tx: Tx, cause: WindowCause, period: Period): Promise<Window> {
  const actor = cause === 'operator' ? 'operator' : 'vrai';
  await recordEvent(tx, { type: 'service.window_declared', actor, data: bounds(period) });
  // A window lengthens a recovery's wait, which must not then outlast the recovery.
  await tx.prisma.recovery.updateMany({
    where: { state: { not: 'open' }, expiresAt: { gt: period.startsAt } },
    data: { expiresAt: { increment: period.endsAt - period.startsAt } },
  });
  return tx.prisma.window.create({ data: { id: tx.newId('win'), cause, ...period } });
}

export const listWindows: Handler<'listWindows'> = async ({ store }) => {
  const windows = await allWindows(store.read);
  return {
    windows: mergePeriods(windows).map((merged) => {
      const parts = windows.filter(({ startsAt }) => startsAt >= merged.startsAt && startsAt <= merged.endsAt);
      return { ...bounds(merged), causes: [...new Set(parts.map(({ cause }) => cause as WindowCause))] };
    }),
  };
};

export const listDeclaredWindows: Handler<'listDeclaredWindows'> = async ({ store }) => ({
  windows: (await allWindows(store.read)).map(toDeclared),
});

export const declareWindow: Handler<'declareWindow'> = async ({ store }, { body, now }) => {
  const period = { startsAt: fromTimestamp(body.starts_at), endsAt: fromTimestamp(body.ends_at) };
  // Negated, so that a time which JavaScript cannot read, such as a leap second, is refused too.
  if (!(Math.abs(period.startsAt - now) <= 366 * DAY_S)) throw invalidField('starts_at');
  const length = period.endsAt - period.startsAt;
  if (!(length > 0 && length <= LONGEST_DECLARED_S)) throw invalidField('ends_at');
  return toDeclared(await store.write((tx) => addWindow(tx, 'operator', period)));
};

export const removeWindow: Handler<'removeWindow'> = ({ store }, { params }) =>
  store.write(async (tx) => {
    const where = { id: params.window_id };
    const window = (await tx.prisma.window.findUnique({ where })) ?? refuse('not_found');
    await tx.prisma.window.delete({ where });
    await recordEvent(tx, { type: 'service.window_removed', actor: 'operator', data: bounds(window) });
  });

function allWindows(db: Db): Promise<Window[]> {
  return db.prisma.window.findMany({ orderBy: [{ startsAt: 'asc' }, { id: 'asc' }] });
}

function bounds({ startsAt, endsAt }: Period): { starts_at: string; ends_at: string } {
  return { starts_at: toTimestamp(startsAt), ends_at: toTimestamp(endsAt) };
}

function toDeclared(window: Window): DeclaredWindow {
  return { window_id: window.id, ...bounds(window), cause: window.cause as WindowCause };
}
