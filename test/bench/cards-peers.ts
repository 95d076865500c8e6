// The same cards and filters in MiniSearch and in SQLite's FTS5. Both run in this process, with no HTTP.

import { stemmer } from '@orama/stemmers/english';
import Database from 'better-sqlite3';
import MiniSearch from 'minisearch';
import { scoreInKey } from '../../server/src/features/derived/sort-keys.ts';
import { STOP_WORDS } from '../../server/src/features/search/stop-words.ts';

export const FILTERS = { protocol: 'mcp', min_score: 300, online: true };
const PAGE = 20;

function documentsOf(facts, cardOf) {
  return facts.map(({ scoreKey, online }, id) => {
    const card = cardOf(id);
    const parts = [card, ...card.capabilities];
    return {
      id,
      name: parts.map(({ name }) => name).join(' '),
      text: [...parts.flatMap(({ description, tags = [] }) => [description, ...tags]), ...card.discovery.keywords].join(
        ' ',
      ),
      passes: online && card.endpoints[0].protocol === FILTERS.protocol && scoreInKey(scoreKey) >= FILTERS.min_score,
    };
  });
}

export function miniSearchOver(facts, cardOf) {
  const documents = documentsOf(facts, cardOf);
  const stems = new Map();
  const stem = (word) => stems.get(word) ?? stems.set(word, stemmer(word)).get(word);
  const index = new MiniSearch({
    fields: ['name', 'text'],
    processTerm: (word) => (STOP_WORDS.has(word.toLowerCase()) ? null : stem(word.toLowerCase())),
  });
  index.addAll(documents);
  return (need) => index.search(need, { filter: ({ id }) => documents[id].passes }).slice(0, PAGE).length;
}

export function fts5Over(facts, cardOf) {
  const documents = documentsOf(facts, cardOf);
  const database = new Database(':memory:');
  database.exec(`CREATE VIRTUAL TABLE cards USING fts5(name, text, tokenize = porter);
    CREATE TABLE facts (id INTEGER PRIMARY KEY, passes INTEGER)`);
  const addCard = database.prepare('INSERT INTO cards (rowid, name, text) VALUES (?, ?, ?)');
  const addFacts = database.prepare('INSERT INTO facts VALUES (?, ?)');
  database.transaction(() => {
    for (const { id, name, text, passes } of documents) {
      addCard.run(id, name, text);
      addFacts.run(id, Number(passes));
    }
  })();
  const search = database.prepare(
    `SELECT id FROM cards CROSS JOIN facts ON id = cards.rowid WHERE cards MATCH ? AND passes ORDER BY bm25(cards) LIMIT ${PAGE}`,
  );
  return (need) => {
    const words = (need.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => !STOP_WORDS.has(word));
    return search.all(words.map((word) => `"${word}"`).join(' OR ')).length;
  };
}
