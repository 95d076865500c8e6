import type { Db } from '../../storage/db.ts';

// Finds the best cards that have every term. Neither database knows well how common a word is, or which words go
// together, so the plan is chosen here:
//
// - If a term is rare, check all its cards and sort those that pass.
// - Else go down the ranking for a while; common terms mostly fill a page at once.
// - If they do not, they seldom go together: merge their lists and sort the few cards that are on all.

/** How many cards are quick to check one by one. */
const FEW = 1000;
/** A walk that found this much of a page goes again, twice as far as it should need to. */
const PROMISING = 1 / 5;
/** Each further list costs more to merge than it saves in probes. */
const MOST_LISTS = 3;
/** A limit that is never reached. It makes both databases run a subquery as it is written. */
const AS_WRITTEN = 'LIMIT 1000000000';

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

/** `few` changes the plan, never the result. */
export async function bestMatches(db: Db, search: Search, few: number = FEW): Promise<Match[]> {
  if (search.terms.length === 0) return walk(db, search);
  const { terms, anyIsRare } = await rarestFirst(db, search.terms, few);
  if (anyIsRare) return intersect(db, { ...search, terms }, 1);

  for (const distance of [few, (2 * few) / PROMISING]) {
    const [horizon] = await walk(db, { ...search, terms: [], limit: 1 }, distance);
    const found = await walk(db, { ...search, terms, before: horizon?.scoreKey ?? search.before });
    if (!horizon || found.length === search.limit) return found;
    if (found.length < search.limit * PROMISING) break;
  }
  return intersect(db, { ...search, terms }, MOST_LISTS);
}

/** The further a term's list has come through the agent ids after a few entries, the rarer the term. */
async function rarestFirst(db: Db, terms: string[], few: number): Promise<{ terms: string[]; anyIsRare: boolean }> {
  const reach = `(SELECT "agentId" FROM "CardTerm" WHERE "term" = ? ORDER BY "agentId" LIMIT 1 OFFSET ${few})`;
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
  const { sql, values } = conditionsOf(search);
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM "Card" c WHERE ${sql} ORDER BY c."scoreKey" LIMIT ${search.limit} OFFSET ${skip}`,
    values,
  );
}

/** Starts from the cards that are on the lists of the first few terms. */
function intersect(db: Db, search: Search, lists: number): Promise<Match[]> {
  const merged = search.terms.slice(0, lists);
  const list = 'SELECT "agentId" FROM "CardTerm" WHERE "term" = ?';
  // Each form makes its database merge the sorted lists. Left to itself, PostgreSQL can read the whole table instead.
  const candidates =
    db.bulk.dialect === 'sqlite'
      ? merged.map(() => list).join(' INTERSECT ')
      : `SELECT * FROM ${merged.map((_, index) => `(${list} ORDER BY 1 ${AS_WRITTEN}) l${index}`).join(' NATURAL JOIN ')}`;
  const { sql, values } = conditionsOf({ ...search, terms: search.terms.slice(lists) });
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM (
       SELECT k."agentId", k."scoreKey", k."onlineUntil" FROM (${candidates} ORDER BY 1 ${AS_WRITTEN}) s
       CROSS JOIN "Card" k WHERE k."agentId" = s."agentId" ${AS_WRITTEN}
     ) c WHERE ${sql} ORDER BY c."scoreKey" LIMIT ${search.limit}`,
    [...merged, ...values],
  );
}

/** What the card `c` must meet. */
function conditionsOf({ terms, after, before, online, now }: Search): { sql: string; values: (string | number)[] } {
  const conditions: [sql: string, value: string | number][] = [
    ['c."scoreKey" > ?', after],
    ['c."scoreKey" < ?', before],
  ];
  if (online !== undefined) conditions.push([`c."onlineUntil" ${online ? '>=' : '<'} ?`, now]);
  // Unlike EXISTS or a join, a scalar subquery is always one probe of the index.
  for (const term of terms) {
    conditions.push(['(SELECT 1 FROM "CardTerm" t WHERE t."term" = ? AND t."agentId" = c."agentId") = 1', term]);
  }
  return { sql: conditions.map(([sql]) => sql).join(' AND '), values: conditions.map(([, value]) => value) };
}
