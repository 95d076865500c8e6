import type { Activity, Presence, Tx } from '../../storage/db.ts';

// Each instance holds the search index in memory, and learns of every instance's writes by reading this feed.

/** An index that has fallen further behind than this reads all cards again. */
const CHANGES_KEPT = 10_000;
const CHANGES_A_STEP = 2000;

/** As stored in `Change.body`. */
export interface Change {
  /** These have to be read again. */
  agents?: string[];
  /** Given in full, since they are too many to read again. */
  checkIns?: [agentId: string, at: number, intervalS: number][];
  presences?: Presence[];
  everything?: true;
}

export function announce(tx: Tx, change: Change): void {
  tx.bulk.execute(
    'INSERT INTO "Change" ("position", "body") SELECT coalesce(max("position"), 0) + 1, ? FROM "Change"',
    [JSON.stringify(change)],
  );
}

/** The check-in's fast path: an ordinary one changes nothing else that is derived. */
export function agentsCheckedIn(tx: Tx, activities: Activity[]): void {
  if (activities.length === 0) return;
  announce(tx, { checkIns: activities.map(({ agentId, lastAt, intervalS }) => [agentId, lastAt, intervalS]) });
}

export function leasesChanged(tx: Tx, presences: Presence[]): void {
  if (presences.length > 0) announce(tx, { presences });
}

/** Removes a step's worth of the oldest changes, and says how many that was. */
export async function trimChangeFeed({ prisma }: Tx): Promise<number> {
  const ends = (['asc', 'desc'] as const).map((order) =>
    prisma.change.findFirst({ select: { position: true }, orderBy: { position: order } }),
  );
  const [oldest, newest] = await Promise.all(ends);
  if (!oldest || !newest) return 0;
  const lte = Math.min(oldest.position + CHANGES_A_STEP, newest.position - CHANGES_KEPT);
  return (await prisma.change.deleteMany({ where: { position: { lte } } })).count;
}
