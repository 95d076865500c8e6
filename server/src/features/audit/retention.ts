import { DAY_S, HOUR_S } from '@vrai/sdk';
import { encodeTime } from 'ulid';
import type { Context } from '../../context.ts';
import { inSteps } from '../../core/steps.ts';
import { REPORTED } from './events.ts';

const EVENT_DAYS = 730;
const EVENTS_AT_ONCE = 500;
export const EDITS_KEPT = 1000;
/** The events that an agent can cause hundreds of times an hour. */
const EDITS = {
  actor: 'agent',
  OR: ['agent.updated', 'card.'].map((type) => ({ body: { contains: `"type":"${type}` } })),
};

/** Bounds Vrai's events by age and by number. Agents' own are bounded by size as they are recorded. */
export async function pruneEvents(context: Context): Promise<number> {
  return (await removeOldEvents(context)) + (await removeSurplusEdits(context));
}

/** An event's id begins with its time, so the primary key finds a period. */
function firstIdAt(seconds: number): string {
  return `evt_${encodeTime(Math.max(0, seconds) * 1000)}`;
}

function removeOldEvents({ store, clock, stopping }: Context): Promise<number> {
  const lt = firstIdAt(clock.now() - EVENT_DAYS * DAY_S);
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

async function removeSurplusEdits({ store, clock, stopping }: Context): Promise<number> {
  // Twice the time between runs, so that no edit goes unseen.
  const recent = { ...EDITS, id: { gt: firstIdAt(clock.now() - 2 * HOUR_S) } };
  const editors = await store.read.prisma.event.groupBy({ by: 'subjectId', where: recent });
  return inSteps(stopping, async () => {
    const editor = editors.pop();
    if (!editor) return null;
    const where = { ...EDITS, ...editor };
    const surplus = await store.read.prisma.event.findFirst({ where, orderBy: { id: 'desc' }, skip: EDITS_KEPT });
    if (!surplus) return 0;
    return (
      await store.writeUnseen((tx) => tx.prisma.event.deleteMany({ where: { ...where, id: { lte: surplus.id } } }))
    ).count;
  });
}
