import type { Tx } from '../../storage/db.ts';
import type { ActivitySummary } from '../../storage/lookups.ts';
import { nextDeadlineOf } from '../standing/views.ts';

/** Copies each agent's next deadline onto its card, where a search can read it with the ranking. */
export function noteDeadlines(tx: Tx, activities: ActivitySummary[]): void {
  tx.bulk.update(
    'Card',
    'agentId',
    activities.map((activity) => ({ agentId: activity.agentId, onlineUntil: nextDeadlineOf(activity) ?? 0 })),
  );
}
