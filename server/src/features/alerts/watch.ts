import type { Tx } from '../../storage/db.ts';

/** Has the overdue job look at these agents in its next run, instead of when it had planned to. */
export async function askForLook(tx: Tx, agentIds: string[]): Promise<void> {
  const agents = await tx.bulk.select('Agent', 'id', agentIds, ['ownerId']);
  tx.bulk.update(
    'Webhook',
    'ownerId',
    agents.flatMap(({ ownerId }) => (ownerId ? [{ ownerId, lookAt: 0 }] : [])),
  );
}
