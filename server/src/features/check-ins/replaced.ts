import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import { indexBy } from '../../core/collections.ts';
import type { Activity, Prisma, Tx } from '../../storage/db.ts';

// A check-in overwrites its agent's row. By a wrong clock that would wipe the record, and such a check-in always looks
// late or comes before the one that is stored. So those keep the row that they replace.

const ENTRIES_A_STEP = 50;

export function keepReplaced(tx: Tx, rows: Activity[]): void {
  if (rows.length === 0) return;
  tx.bulk.insert('ReplacedActivities', [{ id: tx.newId('act'), at: tx.now, rows: JSON.stringify(rows) }]);
}

/** Undoes the check-ins that were dated `during` a wrong time. */
export async function restoreReplaced(tx: Tx, during: Prisma.FloatFilter): Promise<void> {
  for (;;) {
    // Newest first, so that each agent ends up with its oldest row.
    const entries = await tx.prisma.replacedActivities.findMany({
      where: { at: during },
      orderBy: { at: 'desc' },
      take: ENTRIES_A_STEP,
    });
    if (entries.length === 0) return;
    const rows = entries.flatMap(({ rows }) => JSON.parse(rows) as Activity[]);
    await restore(tx, [...indexBy(rows, 'agentId').values()]);
    await tx.prisma.replacedActivities.deleteMany({ where: { id: { in: entries.map(({ id }) => id) } } });
  }
}

async function restore(tx: Tx, rows: Activity[]): Promise<void> {
  const ids = rows.map(({ agentId }) => agentId);
  const current = indexBy(await tx.bulk.select('Activity', 'agentId', ids, ['agentId', 'activeDays']), 'agentId');
  const plausible = rows.filter(({ lastAt }) => lastAt <= tx.now + CLOCK_TOLERANCE_S);
  // A claim in between has started the active days afresh.
  const restored = plausible.map((row) => ({
    ...row,
    activeDays: Math.min(row.activeDays, current.get(row.agentId)?.activeDays ?? 0),
  }));
  tx.bulk.update('Activity', 'agentId', restored);
}
