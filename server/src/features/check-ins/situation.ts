import { BUSY_CHECK_IN_INTERVAL_S, CHECK_IN_INTERVAL_S, type CheckIn, type Period } from '@vrai/sdk';
import { indexBy } from '../../storage/bulk.ts';
import type { Activity, Agent, Recovery, Tx } from '../../storage/db.ts';
import { readFact } from '../../storage/facts.ts';
import { UNCLAIMED_LIFETIME_S } from '../agents/deletion.ts';
import { ClaimBook } from '../claims/claim-book.ts';
import { readWindows } from '../service/windows.ts';
import { waitingRecoveries } from '../standing/recoveries.ts';
import { nextDeadlineOf } from '../standing/views.ts';
import { DELETION_WARNING_S } from './notices.ts';

/** All that a batch of check-ins needs to know, read before any of them is judged. */
export interface Situation {
  now: number;
  intervalS: CheckIn['next_heartbeat_s'];
  agents: Map<string, Agent>;
  activities: Map<string, Activity>;
  claims: ClaimBook;
  recoveries: Recovery[];
  windows: Period[];
}

export async function readSituation(tx: Tx, agentIds: string[]): Promise<Situation> {
  const { now } = tx;
  const agents = await tx.bulk.select('Agent', 'id', agentIds);
  const activities = await tx.bulk.select('Activity', 'agentId', agentIds);
  const recovering = agents.flatMap(({ recoveryAt, ownerId }) => (recoveryAt && ownerId ? [ownerId] : []));
  // Windows only ever move a deadline later, so a batch in which none has passed can do without them.
  const windowsMatter =
    recovering.length > 0 ||
    activities.some((activity) => now > (nextDeadlineOf(activity) ?? now)) ||
    agents.some(({ unclaimedSince }) => now - (unclaimedSince ?? now) >= UNCLAIMED_LIFETIME_S - DELETION_WARNING_S);
  return {
    now,
    intervalS: (await readFact(tx, 'busy')) ? BUSY_CHECK_IN_INTERVAL_S : CHECK_IN_INTERVAL_S,
    agents: indexBy(agents, 'id'),
    activities: indexBy(activities, 'agentId'),
    claims: await ClaimBook.read(tx, agents),
    recoveries: recovering.length > 0 ? await waitingRecoveries(tx, recovering, now) : [],
    windows: windowsMatter ? await readWindows(tx) : [],
  };
}
