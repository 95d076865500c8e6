import type { Db } from '../../storage/db.ts';

// Finds the best cards that have every term. Neither database knows well how common a word is, or which words go
// together, so the plan is chosen here:
//
// - If a term is rare, check all its cards and sort those that pass.
// - Else go down the ranking for a while; common terms mostly fill a page at once.
// - If they do not, they seldom go together: merge their lists and sort the few cards that are on all.

/** How many cards are quick to check one by one. */
const QUICK_TO_CHECK = 1000;
/** A walk that found this much of a page goes again, twice as far as it should need to. */
const PROMISING_SHARE = 1 / 5;
/** Each further list costs more to merge than it saves in probes. */
const MOST_LISTS = 3;
/** A limit that is never reached. It makes both databases run a subquery as it is written. */
const AS_WRITTEN = 'LIMIT 1000000000';
const LIST = 'SELECT "agentId" FROM "CardTerm" WHERE "term" = ?';

export interface Search {
  terms: string[];
  /** Score keys; the range leaves out both. */
  after: string;
  before: string;
  online: boolean | undefined;
  now: number;
  limit: number;
}

export interface Match {
  agentId: string;
  scoreKey: string;
}

/** Something that the card `c` must meet. */
type Condition = [sql: string, value: string | number];

/** `rareUpTo` changes the plan, never the result. */
export async function bestMatches(db: Db, search: Search, rareUpTo: number = QUICK_TO_CHECK): Promise<Match[]> {
  if (search.terms.length === 0) return walk(db, search);
  const { terms, anyIsRare } = await rarestFirst(db, search.terms, rareUpTo);
  if (anyIsRare) return intersect(db, { ...search, terms }, 1);

  for (const distance of [rareUpTo, (2 * rareUpTo) / PROMISING_SHARE]) {
    const [horizon] = await walk(db, { ...search, terms: [], limit: 1 }, distance);
    const found = await walk(db, { ...search, terms, before: horizon?.scoreKey ?? search.before });
    if (!horizon || found.length === search.limit) return found;
    if (found.length < search.limit * PROMISING_SHARE) break;
  }
  return terms.length === 1 ? sortList(db, search) : intersect(db, { ...search, terms }, MOST_LISTS);
}

/** The further a term's list has come through the agent ids after a few entries, the rarer the term. */
async function rarestFirst(
  db: Db,
  terms: string[],
  rareUpTo: number,
): Promise<{ terms: string[]; anyIsRare: boolean }> {
  const reach = `(SELECT "agentId" FROM "CardTerm" WHERE "term" = ? ORDER BY "agentId" LIMIT 1 OFFSET ${rareUpTo})`;
  const [reached = {}] = await db.bulk.query<Record<number, string | null>>(
    `SELECT ${terms.map((_, index) => `${reach} AS "${index}"`).join(', ')}`,
    terms,
  );
  const rare = terms.filter((_, index) => !reached[index]);
  const common = terms.flatMap((term, index) => (reached[index] ? [{ term, id: reached[index] }] : []));
  common.sort((a, b) => b.id.localeCompare(a.id));
  return { terms: [...rare, ...common.map(({ term }) => term)], anyIsRare: rare.length > 0 };
}

function walk(db: Db, search: Search, skip = 0): Promise<Match[]> {
  const { sql, values } = allOf([...inRange(search), ...search.terms.map(hasTerm)]);
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM "Card" c WHERE ${sql} ORDER BY c."scoreKey" LIMIT ${search.limit} OFFSET ${skip}`,
    values,
  );
}

/** For one common term that the walk did not meet. Its list can be long, and a join is quicker than that many probes. */
function sortList(db: Db, search: Search): Promise<Match[]> {
  const range = allOf(inRange(search));
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM (
       SELECT k."agentId", k."scoreKey", k."onlineUntil" FROM (${LIST} ORDER BY 1 ${AS_WRITTEN}) l CROSS JOIN "Card" k
       WHERE k."agentId" = l."agentId" ${AS_WRITTEN}
     ) c WHERE ${range.sql} ORDER BY c."scoreKey" LIMIT ${search.limit}`,
    [...search.terms, ...range.values],
  );
}

/** Merges the lists of the first terms, checks the other terms, and only then looks up the cards that are left. */
function intersect(db: Db, search: Search, lists: number): Promise<Match[]> {
  const merged = search.terms.slice(0, lists);
  // Each form makes its database merge the sorted lists. Left to itself, PostgreSQL can read the whole table instead.
  const candidates =
    db.bulk.dialect === 'sqlite'
      ? merged.map(() => LIST).join(' INTERSECT ')
      : `SELECT * FROM ${merged.map((_, index) => `(${LIST} ORDER BY 1 ${AS_WRITTEN}) l${index}`).join(' NATURAL JOIN ')}`;
  const others = allOf(search.terms.slice(lists).map(hasTerm));
  const range = allOf(inRange(search));
  return db.bulk.query(
    `SELECT * FROM (
       SELECT s."agentId", (SELECT c."scoreKey" FROM "Card" c WHERE c."agentId" = s."agentId" AND ${range.sql}) AS "scoreKey"
       FROM (SELECT * FROM (${candidates} ORDER BY 1 ${AS_WRITTEN}) c WHERE ${others.sql}) s ${AS_WRITTEN}
     ) checked WHERE "scoreKey" IS NOT NULL ORDER BY "scoreKey" LIMIT ${search.limit}`,
    [...range.values, ...merged, ...others.values],
  );
}

function inRange({ after, before, online, now }: Search): Condition[] {
  const conditions: Condition[] = [
    ['c."scoreKey" > ?', after],
    ['c."scoreKey" < ?', before],
  ];
  return online === undefined ? conditions : [...conditions, [`c."onlineUntil" ${online ? '>=' : '<'} ?`, now]];
}

/** Unlike EXISTS or a join, a scalar subquery is always one probe of the index. */
function hasTerm(term: string): Condition {
  return ['(SELECT 1 FROM "CardTerm" t WHERE t."term" = ? AND t."agentId" = c."agentId") = 1', term];
}

function allOf(conditions: Condition[]): { sql: string; values: (string | number)[] } {
  return { sql: conditions.map(([sql]) => sql).join(' AND ') || 'true', values: conditions.map(([, value]) => value) };
}
