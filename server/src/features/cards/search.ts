import { CHECK_IN_GRACE_S } from '@vrai/sdk';
import type { Call, Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import type { Db } from '../../storage/db.ts';
import { proofTerm, scorePrefix } from '../standing/listing.ts';
import { readCardRecords, withText } from './records.ts';
import { termsOfQuery } from './terms.ts';

/** Below this many cards, sorting all that have a term is quicker than walking the ranking until the page is full. */
const RARE = 2000;

type Match = { agentId: string; scoreKey: string };

export const searchCards: Handler<'searchCards'> = async ({ store: { read } }, call) => {
  const { query, now } = call;
  const after = readCursor('cards', query.cursor);
  const terms = termsOfQuery(query)?.concat(query.proof ? [proofTerm(query.proof)] : []);
  const matches = terms ? await bestMatches(read, terms, after, call) : [];
  const records = await readCardRecords(
    read,
    matches.map(({ agentId }) => agentId),
    now,
  );
  return {
    // A card can have been unlisted between the two reads.
    cards: records.filter(({ listed }) => listed).map((record) => withText(record, query.text)),
    next_cursor: nextCursor(
      'cards',
      matches.map(({ scoreKey }) => scoreKey),
      query.limit,
    ),
  };
};

async function bestMatches(
  db: Db,
  terms: string[],
  after: string,
  { query, now }: Call<'searchCards'>,
): Promise<Match[]> {
  const ranked = await rarestFirst(db, terms);
  const start = ranked[0] && ranked[0].cards < RARE ? ranked.shift() : undefined;
  // Scalar subqueries, unlike EXISTS, leave neither planner a choice: each is one probe of an index.
  const conditions: [sql: string, ...values: (string | number)[]][] = [
    ['c."scoreKey" > ? AND c."scoreKey" < ?', after, scorePrefix((query.min_score ?? 0) - 1)],
    ...ranked.map(({ term }): [string, string] => [
      '(SELECT 1 FROM "CardTerm" t WHERE t."term" = ? AND t."agentId" = c."agentId") = 1',
      term,
    ]),
  ];
  if (start) conditions.unshift(['s."term" = ? AND c."agentId" = s."agentId"', start.term]);
  if (query.online !== undefined) {
    const expected =
      'coalesce((SELECT a."lastAt" + a."intervalS" FROM "Activity" a WHERE a."agentId" = c."agentId"), 0)';
    conditions.push([`${expected} ${query.online ? '>=' : '<'} ?`, now - CHECK_IN_GRACE_S]);
  }
  return db.bulk.query(
    `SELECT c."agentId", c."scoreKey" FROM ${start ? '"CardTerm" s CROSS JOIN' : ''} "Card" c
     WHERE ${conditions.map(([sql]) => sql).join(' AND ')} ORDER BY c."scoreKey" LIMIT ${query.limit}`,
    conditions.flatMap(([, ...values]) => values),
  );
}

async function rarestFirst(db: Db, terms: string[]): Promise<{ term: string; cards: number }[]> {
  if (terms.length === 0) return [];
  const count = `(SELECT count(*) FROM (SELECT 1 FROM "CardTerm" WHERE "term" = ? LIMIT ${RARE}) AS found)`;
  const [counts] = await db.bulk.query<Record<string, bigint>>(
    `SELECT ${terms.map((_, index) => `${count} AS "n${index}"`).join(', ')}`,
    terms,
  );
  return terms.map((term, index) => ({ term, cards: Number(counts?.[`n${index}`]) })).sort((a, b) => a.cards - b.cards);
}
