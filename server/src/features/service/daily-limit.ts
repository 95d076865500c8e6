import { DAY_S, dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { unavailable } from '../../core/refusal.ts';
import { addWindow } from './windows.ts';

/** Counts requests, and pauses the service from the daily limit until 00:00 UTC. */
export function createDailyLimit({ settings, tallies, store }: Context): (now: number) => Promise<void> | undefined {
  const limit = settings.VRAI_DAILY_REQUEST_LIMIT;
  let reachedAt = 0;
  let declaredUntil = 0;

  async function pause(now: number): Promise<never> {
    const endsAt = (dayOf(now) + 1) * DAY_S;
    if (declaredUntil !== endsAt) {
      // The pause began with the last request let in, if this instance saw that one.
      const startsAt = dayOf(reachedAt) === dayOf(now) ? reachedAt : now;
      await store.write(async (tx) => {
        if (await tx.prisma.window.count({ where: { cause: 'daily_limit', endsAt } })) return;
        await addWindow(tx, 'daily_limit', { startsAt, endsAt });
      });
      declaredUntil = endsAt;
    }
    throw unavailable(endsAt - now);
  }

  return (now) => {
    if (!limit) return undefined;
    const left = limit - tallies.requests.totalOn(dayOf(now));
    if (left <= 0) return pause(now);
    if (left === 1) reachedAt = now;
    tallies.requests.add(dayOf(now));
    return undefined;
  };
}
