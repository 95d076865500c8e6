import { withText } from '@vrai/sdk/internal';
import type { Handler } from '../../call.ts';
import { readCardRecords } from '../cards/records.ts';
import { cursorAfter, readPosition } from './position.ts';

export const searchCards: Handler<'searchCards'> = async ({ search, store }, { query, now }) => {
  const hasNeed = Boolean(query.need?.trim());
  const matches = await search.find({ query, after: readPosition(query.cursor, hasNeed), now });
  const agentIds = matches.ranks.map(({ agentId }) => agentId);
  const records = await readCardRecords(store.read, agentIds, now);
  // A page of summaries is for a model to read, and has to stay small.
  const tellsRelevance = hasNeed && query.text !== 'summary';
  const relevances = new Map(tellsRelevance ? matches.ranks.map(({ agentId, relevance }) => [agentId, relevance]) : []);
  return {
    // A card can have been unlisted between the two reads.
    cards: records
      .filter(({ listed }) => listed)
      .map((record) => withText({ ...record, relevance: relevances.get(record.agent_id) }, query.text)),
    next_cursor: cursorAfter(matches, query.limit, hasNeed),
  };
};
