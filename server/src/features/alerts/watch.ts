import type { Tx } from '../../storage/db.ts';

// The overdue job checks only owners who get alerts, and each only when one of their agents could have fallen silent.

/** An owner who starts to get alerts hears of the agents that are overdue now, and not of earlier spells. */
export async function watchOwner({ prisma }: Tx, ownerId: string): Promise<void> {
  if ((await prisma.watch.count({ where: { ownerId } })) === 0)
    await prisma.agent.updateMany({ where: { ownerId, overdueAt: { not: null } }, data: { overdueAt: null } });
  await prisma.watch.upsert({ where: { ownerId }, create: { ownerId, checkAt: 0 }, update: { checkAt: 0 } });
}

export async function unwatchOwner({ prisma }: Tx, ownerId: string): Promise<void> {
  await prisma.watch.deleteMany({ where: { ownerId } });
}

/** Has the job check these agents in its next run, after a change that it could not have planned for. */
export async function scheduleOverdueCheck({ prisma }: Tx, agentIds: string[]): Promise<void> {
  if (agentIds.length === 0) return;
  const agents = await prisma.agent.findMany({ where: { id: { in: agentIds } }, select: { ownerId: true } });
  const ownerIds = agents.flatMap(({ ownerId }) => ownerId ?? []);
  await prisma.watch.updateMany({ where: { ownerId: { in: ownerIds } }, data: { checkAt: 0 } });
}
