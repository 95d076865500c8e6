import type { Query } from '@vrai/sdk';
import type { CardIndex } from './card-index.ts';
import { LABEL_FILTERS, labelTerm } from './card-terms.ts';
import { slotIn } from './posting-list.ts';
import type { Term } from './vocabulary.ts';
import { type Word, wordsOf } from './words.ts';

/** Anything shorter begins too many words to mean one of them. */
const SHORTEST_BEGINNING = 3;

/** By slot, 1 for each card that is in the set. */
type CardSet = Uint8Array;

/** The cards that have every word of `q` and every label; undefined when the query asks for neither. */
export function cardsWithTerms(index: CardIndex, query: Query<'searchCards'>): CardSet | undefined {
  const { q = '' } = query;
  const words = [...new Map(wordsOf(q, 'search').map((word) => [word.text, word])).values()];
  if (words.length === 0 && q.trim()) return holdersOf(index, []);
  const labels = LABEL_FILTERS.flatMap((filter) => (query[filter] ? [labelTerm(filter, query[filter])] : []));
  const sets = [
    ...labels.map((label) => holdersOf(index, index.vocabulary.exactly(label))),
    ...words.map((word) => cardsWithWord(index, word)),
  ];
  return sets.length > 0 ? sets.reduce(both) : undefined;
}

function cardsWithWord(index: CardIndex, { text, parts }: Word): CardSet {
  const { vocabulary } = index;
  const begun = text.length >= SHORTEST_BEGINNING ? vocabulary.beginningWith(text) : [];
  const terms = [...new Set([...vocabulary.formsOf(text), ...begun])];
  const apart = parts.map((part) => cardsWithWord(index, { text: part, parts: [] }));
  return holdersOf(index, terms, apart.length > 0 ? apart.reduce(both) : undefined);
}

function holdersOf(index: CardIndex, terms: Term[], set: CardSet = new Uint8Array(index.cards.length)): CardSet {
  for (const { entries, start, end } of terms) {
    for (let at = start; at < end; at++) set[slotIn(entries[at] as number)] = 1;
  }
  return set;
}

function both(set: CardSet, other: CardSet): CardSet {
  for (let slot = 0; slot < set.length; slot++) (set[slot] as number) &= other[slot] as number;
  return set;
}
