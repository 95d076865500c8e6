import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import type { Delivery, Destination, Prisma, Tx } from '../../storage/db.ts';

/** Longer than the time between two runs of the overdue job, so that an outage which spans several is one message. */
export const QUIET_S = 15;
/** Longer than an attempt can take, so that attempts do not overlap. */
export const ATTEMPT_S = 30;
/** About three days in all. */
const RETRY_GAPS_S = [ATTEMPT_S, 5 * MINUTE_S, 30 * MINUTE_S, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_S)];
export const MOST_ATTEMPTS: number = RETRY_GAPS_S.length + 1;

export function isForPeople({ type }: Pick<Destination, 'type'>): boolean {
  return type !== 'webhook';
}

/** How long a new alert waits for others to join it. */
export function gatheringTimeOf(destination: Pick<Destination, 'type'>): number {
  return isForPeople(destination) ? QUIET_S : 0;
}

/** Counts an attempt and plans the next before it is made, so that a crash repeats an alert and does not lose it. */
export async function scheduleRetries(
  { prisma, now }: Tx,
  rows: Delivery[],
  where: Prisma.DeliveryWhereInput,
): Promise<void> {
  // The most tried first, so that no row is counted twice.
  for (const attempts of [...new Set(rows.map((row) => row.attempts))].sort((a, b) => b - a)) {
    const data = { attempts: attempts + 1, dueAt: now + (RETRY_GAPS_S[attempts] ?? HOUR_S) };
    await prisma.delivery.updateMany({ where: { ...where, attempts }, data });
  }
}
