import type { Voices } from '@vrai/sdk';
import { groupBy } from '../../core/collections.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { rowsOf, rowsWhere } from '../../storage/selections.ts';
import { Counts, type Span, type Totals } from './counts.ts';

type Callee = Pick<Agent, 'id' | 'ownerId' | 'claimedAt'>;

/** One owner's grades of one agent. */
export interface Voice {
  ownerId: string;
  isVouched: boolean;
  counts: Counts;
}

export interface Heard {
  isVouched: boolean;
  totals: Totals;
}

/** By callee: the voices of other owners since its latest claim, in a fixed order. */
export async function readVoices(db: Db, callees: Callee[], only?: 'vouched'): Promise<Map<string, Voice[]>> {
  const all = rowsOf(
    'Voice',
    'calleeId',
    callees.map(({ id }) => id),
    ['calleeId', 'claimedAt', 'ownerId', 'counts'],
  );
  // Asked in SQL, so that a crowd of unvouched owners is never sent over.
  const ofVouched = rowsWhere(
    'Voice',
    (dialect) =>
      `(SELECT "isVouched" FROM "Owner" WHERE "id" = "ownerId") ${all.clause(dialect).replace('WHERE', 'AND')}`,
    all.values ?? [],
    ['calleeId', 'claimedAt', 'ownerId', 'counts'],
  );
  const [rows] = await db.bulk.selectAll(only ? ofVouched : all);
  const ownerIds = rows.map(({ ownerId }) => ownerId);
  const vouched = only ? new Set(ownerIds) : await vouchedAmong(db, ownerIds);
  const byCallee = groupBy(rows, ({ calleeId }) => calleeId);
  return new Map(
    callees.map((callee) => [
      callee.id,
      (byCallee.get(callee.id) ?? [])
        .filter(({ claimedAt, ownerId }) => claimedAt === callee.claimedAt && ownerId !== callee.ownerId)
        .sort((a, b) => (a.ownerId < b.ownerId ? -1 : 1))
        .map(({ ownerId, counts }) => ({ ownerId, isVouched: vouched.has(ownerId), counts: new Counts(counts) })),
    ]),
  );
}

async function vouchedAmong(db: Db, ownerIds: string[]): Promise<Set<string>> {
  const owners = await db.bulk.select('Owner', 'id', [...new Set(ownerIds)], ['id', 'isVouched']);
  return new Set(owners.flatMap(({ id, isVouched }) => (isVouched ? [id] : [])));
}

/** Those that have said something in that time. */
export function heardIn(span: Span, voices: Voice[]): Heard[] {
  return voices
    .map(({ isVouched, counts }) => ({ isVouched, totals: counts.totals(span) }))
    .filter(({ totals }) => gradesIn(totals) > 0);
}

/** Adds up each owner's opinion (`good`) or agreement (`agreed`). */
export function sumOf(figure: 'good' | 'agreed', heard: Heard[]): Voices {
  const sum = (some: Heard[]): number =>
    Number(some.reduce((total, { totals }) => total + totals[figure] / gradesIn(totals), 0).toFixed(12));
  const vouched = heard.filter(({ isVouched }) => isVouched);
  const others = heard.filter(({ isVouched }) => !isVouched);
  return {
    vouched_owners: vouched.length,
    vouched_sum: sum(vouched),
    other_owners: others.length,
    other_sum: sum(others),
  };
}

function gradesIn({ good, bad, failed }: Totals): number {
  return good + bad + failed;
}
