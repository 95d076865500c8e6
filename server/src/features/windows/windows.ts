import { DAY_S, type DeclaredWindow, fromTimestamp, type WindowCause } from '@vrai/sdk';
import { mergePeriods } from '@vrai/sdk/internal';
import type { Handler } from '../../call.ts';
import { invalidField, Refusal, refuse } from '../../core/refusal.ts';
import type { Db, Window } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { requestsLeft } from './daily-limit.ts';
import { addWindow, boundsOf } from './declared.ts';

const LONGEST_DECLARED_S = 31 * DAY_S;

export const listWindows: Handler<'listWindows'> = async ({ store }) => {
  const windows = await allWindows(store.read);
  return {
    windows: mergePeriods(windows).map((merged) => {
      const parts = windows.filter(({ startsAt }) => startsAt >= merged.startsAt && startsAt <= merged.endsAt);
      return { ...boundsOf(merged), causes: [...new Set(parts.map(({ cause }) => cause as WindowCause))] };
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

export const removeWindow: Handler<'removeWindow'> = (context, { params }) =>
  context.store.write(async (tx) => {
    const where = { id: params.window_id };
    const window = (await tx.prisma.window.findUnique({ where })) ?? refuse('not_found');
    const isPausing = window.cause === 'daily_limit' && window.endsAt > tx.now && requestsLeft(context, tx.now) <= 0;
    if (isPausing) throw new Refusal('window_in_force');
    await tx.prisma.window.delete({ where });
    await recordEvent(tx, { type: 'service.window_removed', actor: 'operator', data: boundsOf(window) });
  });

function allWindows(db: Db): Promise<Window[]> {
  return db.prisma.window.findMany({ orderBy: [{ startsAt: 'asc' }, { id: 'asc' }] });
}

function toDeclared(window: Window): DeclaredWindow {
  return { window_id: window.id, ...boundsOf(window), cause: window.cause as WindowCause };
}
