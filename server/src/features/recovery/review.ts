import { toTimestamp } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { refuse } from '../../core/refusal.ts';
import type { Recovery, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { readWindows } from '../windows/declared.ts';
import { endRecoveries, readyAt, stateOfRecovery, waitingRecoveries } from './wait.ts';

export const listRecoveries: Handler<'listRecoveries'> = async ({ store: { read } }, { now }) => {
  const recoveries = await waitingRecoveries(read, undefined, now);
  const windows = await readWindows(read);
  const waiting = { in: recoveries.map(({ ownerId }) => ownerId) };
  const owners = indexBy(await read.prisma.owner.findMany({ where: { id: waiting } }), 'id');
  const agents = await read.prisma.agent.findMany({ where: { ownerId: waiting }, orderBy: { handle: 'asc' } });
  return {
    recoveries: recoveries.map((recovery) => {
      const owned = agents.filter(({ ownerId }) => ownerId === recovery.ownerId);
      return {
        recovery_id: recovery.id,
        state: stateOfRecovery(recovery, windows, now) as 'in_review' | 'pending' | 'ready',
        owner_x: owners.get(recovery.ownerId)?.xHandle ?? null,
        x_handle: recovery.xHandle as string,
        post_id: recovery.postId as string,
        agents: owned.map(({ handle }) => handle),
        suspended_agents: owned.filter(({ suspendedFor }) => suspendedFor).map(({ handle }) => handle),
        owner_id: recovery.ownerId,
        approved: recovery.state === 'approved',
        since: toTimestamp(recovery.since),
        ready_at: toTimestamp(readyAt(recovery, windows)),
      };
    }),
  };
};

export const approveRecovery: Handler<'approveRecovery'> = ({ store }, { params }) =>
  store.write(async (tx) => {
    const { id, ownerId, state } = await waiting(tx, params.recovery_id);
    if (state === 'approved') return;
    await tx.prisma.recovery.update({ where: { id }, data: { state: 'approved', since: tx.now } });
    await ownerChanged(tx, ownerId);
    await recordEvent(tx, { type: 'recovery.approved', actor: 'operator', ownerId });
  });

export const rejectRecovery: Handler<'rejectRecovery'> = ({ store }, { params }) =>
  store.write(async (tx) => {
    const { id, ownerId } = await waiting(tx, params.recovery_id);
    await endRecoveries(tx, { id, ownerId });
    await recordEvent(tx, { type: 'recovery.cancelled', actor: 'operator', ownerId });
  });

async function waiting(tx: Tx, recoveryId: string): Promise<Recovery> {
  return (await waitingRecoveries(tx, undefined, tx.now)).find(({ id }) => id === recoveryId) ?? refuse('not_found');
}
