import type { CardIndex } from './card-index.ts';
import { PointSheet } from './point-sheet.ts';
import { EVERYDAY_WORDS, REQUEST_WORDS, STOP_WORDS } from './stop-words.ts';
import type { Term } from './vocabulary.ts';
import { stemOf, wordsOf } from './words.ts';

// How well each card answers a request in plain language. As in BM25, each word of the request adds its rarity among
// the cards, times a concave function of its weight in the card.

/** As many as a cursor has room for. */
const MOST_WORDS = 48;
const RARITY_LEVELS = 63;
/** Stems keep apart convert and conversion, or analyse and analytics, so the first letters are a weak second signal. */
const KIN = { letters: 4, weight: 0.3, lettersForAMatch: 6 };
const WEIGHTS = { request: 0.3, everyday: 0.6, repeated: 0.5, decayByPosition: 0.03 };

interface RequestWord {
  text: string;
  weight: number;
  /** A card that has only words such as "find" or "help" in common with the request does not answer it. */
  isSubject: boolean;
}

export interface Relevance {
  points: Int32Array;
  rarities: number[];
}

export function relevanceOf(index: CardIndex, need: string, earlierRarities: number[] = []): Relevance {
  const { vocabulary } = index;
  const sheet = new PointSheet(index);
  const rarities: number[] = [];

  function addPoints(terms: Term[], weight: number, isMatch: (term: Term) => boolean): void {
    const holders = terms.reduce((count, term) => count + sheet.gather(term), 0);
    const rarity = earlierRarities[rarities.length] ?? rarityOf(holders, index.size);
    rarities.push(rarity);
    for (const term of terms) sheet.award(term, 100 * weight * rarity, isMatch(term));
  }

  for (const { text, weight, isSubject } of requestWords(need)) {
    addPoints(vocabulary.formsOf(text), weight, () => isSubject);
    const kin = text.length >= KIN.letters ? vocabulary.beginningWith(text.slice(0, KIN.letters)) : [];
    const start = text.slice(0, KIN.lettersForAMatch);
    addPoints(kin, weight * KIN.weight, (term) => isSubject && term.text.startsWith(start));
  }
  return { points: sheet.totals(), rarities };
}

/** BM25's inverse document frequency, from 1 up to that of a word on no card. */
function rarityOf(holders: number, cards: number): number {
  const idf = (count: number): number => Math.log((cards + 1) / (count + 0.5));
  return Math.max(1, Math.round((RARITY_LEVELS * idf(holders)) / idf(0)));
}

function requestWords(need: string): RequestWord[] {
  const byStem = new Map<string, { text: string; times: number }>();
  for (const text of wordsOf(need, 'search').flatMap(({ text, parts }) => [text, ...parts])) {
    if (STOP_WORDS.has(text)) continue;
    const stem = stemOf(text);
    const earlier = byStem.get(stem);
    byStem.set(stem, { text: earlier?.text ?? text, times: (earlier?.times ?? 0) + 1 });
  }
  const namesASubject = [...byStem.values()].some(({ text }) => !REQUEST_WORDS.has(text));
  const words = [...byStem.values()].map(({ text, times }, position) => {
    const commonness = REQUEST_WORDS.has(text) ? WEIGHTS.request : EVERYDAY_WORDS.has(text) ? WEIGHTS.everyday : 1;
    const weight = (commonness * (1 + WEIGHTS.repeated * Math.log(times))) / (1 + WEIGHTS.decayByPosition * position);
    return { text, weight, isSubject: !namesASubject || !REQUEST_WORDS.has(text) };
  });
  // Of a long request, both ends are kept: people put what they want before their story or after it.
  return words.length > MOST_WORDS ? [...words.slice(0, MOST_WORDS / 2), ...words.slice(-MOST_WORDS / 2)] : words;
}
