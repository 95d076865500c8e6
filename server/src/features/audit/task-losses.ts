import type { Db, Event, Prisma, Row, Tx } from '../../storage/db.ts';

// A task's count of dropped events lasts while any of its events is stored, and then for one more turn of the log.
// So an agent has at most two counts for each event that its log can hold.

type OfTask = Pick<Event, 'ownerId' | 'taskId' | 'at'>;

export async function noteLosses(tx: Tx, agentId: string, events: OfTask[], untilEvent: string): Promise<void> {
  const keyOf = ({ ownerId, taskId }: Omit<OfTask, 'at'>): string => `${ownerId} ${taskId}`;
  const earlier = await tx.prisma.taskLoss.findMany({ where: { agentId, taskId: { in: tasksOf(events) } } });
  const counted = new Map(earlier.map((loss) => [keyOf(loss), loss.dropped]));
  const losses = new Map<string, Row<'TaskLoss'>>();
  for (const { ownerId, taskId, at: lastAt } of events) {
    if (taskId === null || ownerId === null) continue;
    const key = keyOf({ ownerId, taskId });
    const dropped = (losses.get(key)?.dropped ?? counted.get(key) ?? 0) + 1;
    losses.set(key, { agentId, ownerId, taskId, dropped, lastAt, untilEvent });
  }
  tx.bulk.upsert('TaskLoss', ['agentId', 'taskId', 'ownerId'], [...losses.values()]);
}

/** Makes the counts of these events' tasks last as long as `untilEvent`. */
export async function keepLossesOf(tx: Tx, agentId: string, events: OfTask[], untilEvent: string): Promise<void> {
  const tasks = tasksOf(events);
  if (tasks.length === 0) return;
  await tx.prisma.taskLoss.updateMany({ where: { agentId, taskId: { in: tasks } }, data: { untilEvent } });
}

export async function forgetLosses({ prisma }: Tx, agentId: string, lastDropped: Pick<Event, 'id'>): Promise<void> {
  const where = { agentId, untilEvent: { lte: lastDropped.id } };
  const { lastAt } = (await prisma.taskLoss.aggregate({ where, _max: { lastAt: true } }))._max;
  if (lastAt === null) return;
  await prisma.taskLoss.deleteMany({ where });
  await prisma.agent.updateMany({
    where: { id: agentId, OR: [{ lossesForgottenAt: null }, { lossesForgottenAt: { lt: lastAt } }] },
    data: { lossesForgottenAt: lastAt },
  });
}

export async function countLosses(db: Db, where: Prisma.TaskLossWhereInput): Promise<number> {
  return (await db.prisma.taskLoss.aggregate({ where, _sum: { dropped: true } }))._sum.dropped ?? 0;
}

function tasksOf(events: OfTask[]): string[] {
  return [...new Set(events.flatMap(({ taskId }) => taskId ?? []))];
}
