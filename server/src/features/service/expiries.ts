import { DAY_S, dayOf } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { pruneEvents } from '../audit/retention.ts';
import { flagRecoveringAgents } from '../standing/recoveries.ts';

const HISTORY_DAYS = 100;

/** Frees the space of what has ended. Every expiry is also checked on use, so nothing depends on this job. */
export async function removeExpired(context: Context): Promise<number> {
  const removed = await context.store.writeUnseen(async (tx) => {
    const { prisma, now } = tx;
    const ended = { where: { expiresAt: { lte: now } } };
    const lapsed = await prisma.recovery.findMany({ where: { ...ended.where, state: { not: 'open' } } });
    for (const { ownerId } of lapsed) await flagRecoveringAgents(tx, ownerId);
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
  return removed.reduce((sum, { count }) => sum + count, await pruneEvents(context));
}
