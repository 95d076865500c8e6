import type { Tx } from '../../storage/db.ts';

/** Has the overdue job check these agents in its next run, as when an owner starts to answer for one that may be silent. */
export async function scheduleOverdueCheck({ prisma }: Tx, agentIds: string[]): Promise<void> {
  const agents = await prisma.agent.findMany({ where: { id: { in: agentIds } }, select: { ownerId: true } });
  const ownerIds = agents.flatMap(({ ownerId }) => ownerId ?? []);
  await prisma.webhook.updateMany({ where: { ownerId: { in: ownerIds } }, data: { lookAt: 0 } });
}
