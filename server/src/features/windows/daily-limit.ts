import { DAY_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import type { DailyLimit } from '../../call.ts';
import type { Context } from '../../context.ts';
import { unavailable } from '../../core/refusal.ts';
import { addWindow } from './declared.ts';

export function requestsLeft({ settings, tallies }: Context, now: number): number {
  return (settings.VRAI_DAILY_REQUEST_LIMIT ?? Infinity) - tallies.requests.totalOn(dayOf(now));
}

/** Counts requests, and pauses the service from the daily limit until 00:00 UTC. */
export function createDailyLimit(context: Context): DailyLimit | undefined {
  const { settings, tallies, store } = context;
  if (!settings.VRAI_DAILY_REQUEST_LIMIT) return undefined;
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

  const left = (now: number): number => requestsLeft(context, now);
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
