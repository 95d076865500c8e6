import type { Db, Recovery } from '../../storage/db.ts';

/** Those whose post was accepted. Without `ownerIds`, everyone's. */
export function waitingRecoveries(db: Db, ownerIds: string[] | undefined, now: number): Promise<Recovery[]> {
  return db.prisma.recovery.findMany({
    where: { ownerId: ownerIds && { in: ownerIds }, state: { not: 'open' }, expiresAt: { gt: now } },
    orderBy: { id: 'asc' },
  });
}
