import { COLUMNS } from '../../generated/prisma/columns.ts';
import type { Differing } from '../../storage/backup-differences.ts';
import type { Column, Db } from '../../storage/db.ts';
import { AGENT_COLUMNS, DESTINATION_SETTINGS, type LoggedEvent } from './snapshot.ts';

/**
 * The ids of the agents and owners for whom something may have ended, so that a restore holds no others in memory.
 * Each comparison names the agent or owner first, and then whatever an ending depends on.
 */
export async function changedSubjects(
  databases: Db[],
  differing: Differing,
  laterEvents: Iterable<LoggedEvent>,
): Promise<string[]> {
  const changed = new Set(
    [
      differing('Agent', AGENT_COLUMNS),
      differing('Card', ['agentId', 'revision']),
      differing('Claim', ['agentId', ...(Object.keys(COLUMNS.Claim) as Column<'Claim'>[])]),
      differing('Owner', ['id', 'isVouched']),
      differing('Team', ['ownerId', 'name']),
      differing('Proof', ['ownerId', 'agentId', 'type', 'identity']),
      differing('Post', ['ownerId', 'id']),
      differing('Session', ['ownerId', 'tokenHash']),
      differing('OwnerLink', ['ownerId', 'secretHash']),
      differing('Recovery', ['ownerId', 'id']),
      differing('Destination', ['ownerId', 'id', ...DESTINATION_SETTINGS]),
      differing('Delivery', ['ownerId', 'id']),
    ].flat(),
  );
  for (const { row } of laterEvents) if (row.subjectId) changed.add(row.subjectId);
  for (const { bulk } of databases) {
    for (const { ownerId } of await bulk.select('Agent', 'id', [...changed], ['ownerId']))
      if (ownerId) changed.add(ownerId);
  }
  return [...changed];
}
