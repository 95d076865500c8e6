import type { Db, Recovery, Tx } from '../../storage/db.ts';

/** Those whose post was accepted. Without `ownerIds`, everyone's. */
export function waitingRecoveries(db: Db, ownerIds: string[] | undefined, now: number): Promise<Recovery[]> {
  return db.prisma.recovery.findMany({
    where: { ownerId: ownerIds && { in: ownerIds }, state: { not: 'open' }, expiresAt: { gt: now } },
    orderBy: { id: 'asc' },
  });
}

/** Call it when a recovery starts or ends: a check-in looks for recoveries only when its agent is flagged. */
export async function flagRecoveringAgents(tx: Tx, ownerId: string): Promise<void> {
  await tx.prisma.agent.updateMany({ where: { ownerId }, data: { recoveryAt: await recoveryFlag(tx, ownerId) } });
}

export async function recoveryFlag(tx: Tx, ownerId: string): Promise<number | null> {
  return (await waitingRecoveries(tx, [ownerId], tx.now))[0]?.since ?? null;
}
