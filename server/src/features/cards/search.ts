import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { proofTerm, scorePrefix } from '../standing/listing.ts';
import { bestMatches } from './matches.ts';
import { readCardRecords, withText } from './records.ts';
import { termsOfQuery } from './terms.ts';

export const searchCards: Handler<'searchCards'> = async ({ store: { read } }, { query, now }) => {
  const { cursor, proof, min_score: minScore = 0, online, limit } = query;
  const range = { after: readCursor('cards', cursor), before: scorePrefix(minScore - 1) };
  const terms = termsOfQuery(query)?.concat(proof ? [proofTerm(proof)] : []);
  const matches = terms ? await bestMatches(read, { terms, ...range, online, now, limit }) : [];
  const agentIds = matches.map(({ agentId }) => agentId);
  const scoreKeys = matches.map(({ scoreKey }) => scoreKey);
  const records = await readCardRecords(read, agentIds, now);
  return {
    // A card can have been unlisted between the two reads.
    cards: records.filter(({ listed }) => listed).map((record) => withText(record, query.text)),
    next_cursor: nextCursor('cards', scoreKeys, limit),
  };
};
