import { DAY_S, dayOf } from '@vrai/sdk';
import type { DailyLimit } from '../../call.ts';
import type { Context } from '../../context.ts';
import { unavailable } from '../../core/refusal.ts';
import { addWindow } from './windows.ts';

/** Counts requests, and pauses the service from the daily limit until 00:00 UTC. */
export function createDailyLimit({ settings, tallies, store }: Context): DailyLimit | undefined {
  const limit = settings.VRAI_DAILY_REQUEST_LIMIT;
  if (!limit) return undefined;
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

  const left = (now: number): number => limit - tallies.requests.totalOn(dayOf(now));
  return {
    async check(now) {
      if (left(now) <= 0) await pause(now);
    },
    async spend(now) {
      if (left(now) <= 0) await pause(now);
      if (left(now) === 1) reachedAt = now;
      tallies.requests.add(dayOf(now));
    },
  };
}
