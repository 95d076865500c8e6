import { DAY_S, dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { unavailable } from '../../core/refusal.ts';
import { addWindow } from './windows.ts';

/** Counts requests, and pauses the service from the daily limit until 00:00 UTC. */
export function createDailyLimit({ settings, tallies, store }: Context): (now: number) => Promise<void> | undefined {
  const limit = settings.VRAI_DAILY_REQUEST_LIMIT;
  let declaredUntil = 0;

  async function pause(now: number): Promise<never> {
    const endsAt = (dayOf(now) + 1) * DAY_S;
    if (declaredUntil !== endsAt) {
      await store.write(async (tx) => {
        if (await tx.prisma.window.count({ where: { cause: 'daily_limit', endsAt } })) return;
        await addWindow(tx, 'daily_limit', { startsAt: now, endsAt });
      });
      declaredUntil = endsAt;
    }
    throw unavailable(endsAt - now);
  }

  return (now) => {
    if (!limit) return undefined;
    if (tallies.requests.totalOn(dayOf(now)) >= limit) return pause(now);
    tallies.requests.add(dayOf(now));
    return undefined;
  };
}
