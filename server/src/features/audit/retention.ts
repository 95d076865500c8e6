import { DAY_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { idAt } from '../../core/ids.ts';
import { inSteps } from '../../core/steps.ts';
import { REPORTED } from './events.ts';

const EVENT_DAYS = 730;
const EVENTS_A_STEP = 500;
/** An agent's own events are bounded by size instead, and the operator's actions stay on record. */
const AGELESS = [REPORTED, 'operator'];

export function removeOldEvents({ store, clock, stopping, jobState }: Context): Promise<number> {
  // An event's id begins with its time, so the primary key finds a period.
  const lt = idAt('evt', Math.max(0, clock.now() - EVENT_DAYS * DAY_S));
  return inSteps(stopping, async () => {
    const old = await store.read.prisma.event.findMany({
      where: { id: { gt: jobState.eventsPrunedUpTo, lt } },
      select: { id: true, actor: true },
      orderBy: { id: 'asc' },
      take: EVENTS_A_STEP,
    });
    const last = old.at(-1);
    if (!last) return null;
    const ids = old.filter(({ actor }) => !AGELESS.includes(actor)).map(({ id }) => id);
    const { count } =
      ids.length > 0
        ? await store.writeKeepingCache((tx) => tx.prisma.event.deleteMany({ where: { id: { in: ids } } }))
        : { count: 0 };
    jobState.eventsPrunedUpTo = last.id;
    return count;
  });
}
