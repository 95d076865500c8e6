import { DAY_S, dayOf } from '@vrai/sdk';
import { encodeTime } from 'ulid';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import { REPORTED } from '../audit/events.ts';
import { flagAgents } from '../standing/recoveries.ts';

const HISTORY_DAYS = 100;
const EVENT_DAYS = 730;
const EVENTS_AT_ONCE = 500;

/** Frees the space of what has ended. Every expiry is also checked on use, so nothing depends on this job. */
export async function removeExpired(context: Context): Promise<number> {
  const removed = await context.store.writeUnseen(async (tx) => {
    const { prisma, now } = tx;
    const ended = { where: { expiresAt: { lte: now } } };
    const lapsed = await prisma.recovery.findMany({ where: { ...ended.where, state: { not: 'open' } } });
    for (const { ownerId } of lapsed) await flagAgents(tx, ownerId);
    return [
      await prisma.session.deleteMany(ended),
      await prisma.ownerLink.deleteMany(ended),
      await prisma.challenge.deleteMany(ended),
      await prisma.recovery.deleteMany(ended),
      await prisma.heldHandle.deleteMany({ where: { endsAt: { lte: now } } }),
      await prisma.window.deleteMany({ where: { endsAt: { lt: now - HISTORY_DAYS * DAY_S } } }),
      await prisma.counter.deleteMany({ where: { day: { lt: dayOf(now) - HISTORY_DAYS } } }),
    ];
  });
  return removed.reduce((sum, { count }) => sum + count, await removeOldEvents(context));
}

/** Agents' own events are bounded by size instead. */
async function removeOldEvents({ store, clock, stopping }: Context): Promise<number> {
  // An event's id begins with its time, so the primary key finds the old ones.
  const lt = `evt_${encodeTime(Math.max(0, clock.now() - EVENT_DAYS * DAY_S) * 1000)}`;
  let gt = '';
  return inSteps(stopping, async () => {
    const old = await store.read.prisma.event.findMany({
      where: { id: { gt, lt }, actor: { not: REPORTED } },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: EVENTS_AT_ONCE,
    });
    const ids = old.map(({ id }) => id);
    if (ids.length === 0) return null;
    gt = ids.at(-1) as string;
    return (await store.writeUnseen((tx) => tx.prisma.event.deleteMany({ where: { id: { in: ids } } }))).count;
  });
}
