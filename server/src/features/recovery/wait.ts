import { DAY_S } from '@vrai/sdk';
import { endOfWait, type Period } from '@vrai/sdk/internal';
import type { Db, Recovery, Tx } from '../../storage/db.ts';
import { ownerChanged } from '../derived/refresh.ts';

/** One post can be got by trickery, so the owner has this long to cancel. */
const WAIT_S = DAY_S;

/** When the browser that asked may sign in; null while that is not settled. */
export function readyAt({ state, since }: Recovery, windows: Period[]): number | null {
  if (state === 'approved' || state === 'completed') return since;
  return state === 'pending' ? endOfWait(since, WAIT_S, windows) : null;
}

export function earliestSignIn(recoveries: Recovery[], windows: Period[]): number | null {
  const times = recoveries.flatMap((recovery) => readyAt(recovery, windows) ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

export function stateOfRecovery(
  recovery: Recovery,
  windows: Period[],
  now: number,
): 'open' | 'in_review' | 'pending' | 'ready' {
  const ready = readyAt(recovery, windows);
  if (ready === null) return recovery.state as 'open' | 'in_review';
  return now >= ready ? 'ready' : 'pending';
}

/** One recovery, or without `id` all of the owner's. */
export async function endRecoveries(tx: Tx, where: { ownerId: string; id?: string }): Promise<void> {
  await tx.prisma.recovery.deleteMany({ where });
  await ownerChanged(tx, where.ownerId);
}

/** Those whose post was accepted, until they are completed. Without `ownerIds`, everyone's. */
export function waitingRecoveries(db: Db, ownerIds: string[] | undefined, now: number): Promise<Recovery[]> {
  return db.prisma.recovery.findMany({
    where: { ownerId: ownerIds && { in: ownerIds }, state: { notIn: ['open', 'completed'] }, expiresAt: { gt: now } },
    orderBy: { id: 'asc' },
  });
}
