import type { Db } from '../../storage/db.ts';

// Finds the best cards that have every term. Both databases get the same SQL, written to leave their planners no
// choice: neither knows how common a word is.

/** A term on fewer cards than this is rare: all of them can be checked and sorted. */
export const RARE = 1000;
/** How far down the ranking to look for common terms, before concluding that they seldom go together. */
export const WALK = 1000;
/** Each further list costs more to merge than it saves in probes. */
const MOST_LISTS = 3;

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

type Sql = [text: string, ...values: (string | number)[]];

export async function bestMatches(db: Db, search: Search): Promise<Match[]> {
  if (search.terms.length === 0) return walk(db, search);
  const { terms, anyIsRare } = await rarestFirst(db, search.terms);
  if (anyIsRare) return intersect(db, { ...search, terms }, 1);

  const horizon = await keyAfterWalk(db, search);
  const found = await walk(db, { ...search, terms, before: horizon ?? search.before });
  return found.length === search.limit || !horizon ? found : intersect(db, { ...search, terms }, MOST_LISTS);
}

/** The further a term's list has come through the agent ids by its thousandth entry, the rarer the term. */
async function rarestFirst(db: Db, terms: string[]): Promise<{ terms: string[]; anyIsRare: boolean }> {
  const reach = `(SELECT "agentId" FROM "CardTerm" WHERE "term" = ? ORDER BY "agentId" LIMIT 1 OFFSET ${RARE - 1})`;
  const [reached = {}] = await db.bulk.query<Record<number, string | null>>(
    `SELECT ${terms.map((_, index) => `${reach} AS "${index}"`).join(', ')}`,
    terms,
  );
  const rare = terms.filter((_, index) => !reached[index]);
  const common = terms.flatMap((term, index) => (reached[index] ? [{ term, id: reached[index] }] : []));
  common.sort((a, b) => b.id.localeCompare(a.id));
  return { terms: [...rare, ...common.map(({ term }) => term)], anyIsRare: rare.length > 0 };
}

/** Undefined when the walk would reach the end of the range. */
async function keyAfterWalk(db: Db, search: Search): Promise<string | undefined> {
  const [beyond] = await walk(db, { ...search, terms: [], limit: 1 }, WALK);
  return beyond?.scoreKey;
}

/** Goes down the ranking until the page is full. */
function walk(db: Db, search: Search, skip = 0): Promise<Match[]> {
  return select(db, ['"Card" c WHERE'], search, skip);
}

/** Starts from the cards that are on the lists of the first few terms, and sorts those that pass. */
function intersect(db: Db, search: Search, lists: number): Promise<Match[]> {
  const merged = search.terms.slice(0, lists);
  const candidates = merged.map(() => 'SELECT "agentId" FROM "CardTerm" WHERE "term" = ?').join(' INTERSECT ');
  // With an order, which only a limit keeps in a subquery, SQLite merges the lists and builds no table of them.
  const source = `(${candidates} ORDER BY 1 LIMIT 1000000000) s CROSS JOIN "Card" c WHERE c."agentId" = s."agentId" AND`;
  return select(db, [source, ...merged], { ...search, terms: search.terms.slice(lists) });
}

function select(db: Db, [source, ...sourceValues]: Sql, search: Search, skip = 0): Promise<Match[]> {
  const { terms, after, before, online, now, limit } = search;
  const conditions: Sql[] = [['c."scoreKey" > ? AND c."scoreKey" < ?', after, before]];
  if (online !== undefined) conditions.push([`c."onlineUntil" ${online ? '>=' : '<'} ?`, now]);
  // Unlike EXISTS, a scalar subquery is always one probe of the index.
  for (const term of terms) {
    conditions.push(['(SELECT 1 FROM "CardTerm" t WHERE t."term" = ? AND t."agentId" = c."agentId") = 1', term]);
  }
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM ${source} ${conditions.map(([text]) => text).join(' AND ')}
     ORDER BY c."scoreKey" LIMIT ${limit} OFFSET ${skip}`,
    [...sourceValues, ...conditions.flatMap(([, ...values]) => values)],
  );
}
