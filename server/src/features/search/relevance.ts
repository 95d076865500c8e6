import type { CardIndex } from './card-index.ts';
import { levelIn, SHARES, slotIn } from './posting-list.ts';
import { EVERYDAY_WORDS, REQUEST_WORDS, STOP_WORDS } from './stop-words.ts';
import type { Term } from './vocabulary.ts';
import { stemOf, wordsOf } from './words.ts';

// How well each card answers a request in plain language. As in BM25, each word of the request adds its rarity among
// the cards, times a concave function of its weight in the card.

/** As many as a cursor has room for. */
const MOST_WORDS = 48;
const RARITY_LEVELS = 63;
/** A share of the card around which more of a word starts to count for less. */
const TYPICAL_SHARE = 0.01;
/** Stems keep apart convert and conversion, or analyse and analytics, so the first letters are a weak second signal. */
const KIN = { letters: 4, weight: 0.3, lettersForAMatch: 6 };
const WEIGHTS = { request: 0.3, everyday: 0.6, repeated: 0.5, decayByPosition: 0.03 };

const strengthOf = (share: number): number => Math.log1p(share / TYPICAL_SHARE);
/** Most cards have a word in one form only, so this spares most of the logarithms. */
const STRENGTHS = Float64Array.from(SHARES, strengthOf);
const SEVERAL_FORMS = -1;

interface RequestWord {
  text: string;
  weight: number;
  /** A card that has only words such as "find" or "help" in common with the request does not answer it. */
  isSubject: boolean;
}

export interface Relevance {
  /** By slot, as whole numbers, so that equal cards tie exactly; 0 for a card that does not match. */
  points: Int32Array;
  rarities: number[];
}

export function relevanceOf(index: CardIndex, need: string, earlierRarities: number[] = []): Relevance {
  const { cards, vocabulary } = index;
  const points = new Int32Array(cards.length);
  const matches = new Uint8Array(cards.length);
  // Doubles, in which these sums are exact, so that the order in which terms were indexed changes nothing.
  const shares = new Float64Array(cards.length);
  const levels = new Int16Array(cards.length);
  const hasHoles = index.size < cards.length;
  const holders = new Int32Array(cards.length);
  const rarities: number[] = [];

  function addPoints(terms: Term[], weight: number, isMatch: (term: Term) => boolean): void {
    let count = 0;
    for (const term of terms) {
      const { entries, length } = term;
      const match = Number(isMatch(term));
      for (let at = 0; at < length; at++) {
        const entry = entries[at] as number;
        const slot = slotIn(entry);
        if (hasHoles && !cards[slot]) continue;
        const isFirst = shares[slot] === 0;
        if (isFirst) holders[count++] = slot;
        levels[slot] = isFirst ? levelIn(entry) : SEVERAL_FORMS;
        (shares[slot] as number) += SHARES[levelIn(entry)] as number;
        (matches[slot] as number) |= match;
      }
    }
    const rarity = earlierRarities[rarities.length] ?? rarityOf(count, index.size);
    rarities.push(rarity);
    const factor = 100 * weight * rarity;
    for (let at = 0; at < count; at++) {
      const slot = holders[at] as number;
      const level = levels[slot] as number;
      const strength = level === SEVERAL_FORMS ? strengthOf(shares[slot] as number) : (STRENGTHS[level] as number);
      (points[slot] as number) += Math.ceil(factor * strength);
      shares[slot] = 0;
    }
  }

  for (const { text, weight, isSubject } of requestWords(need)) {
    addPoints(vocabulary.formsOf(text), weight, () => isSubject);
    const kin = text.length >= KIN.letters ? vocabulary.beginningWith(text.slice(0, KIN.letters)) : [];
    const start = text.slice(0, KIN.lettersForAMatch);
    addPoints(kin, weight * KIN.weight, (term) => isSubject && term.text.startsWith(start));
  }
  for (let slot = 0; slot < points.length; slot++) if (!matches[slot]) points[slot] = 0;
  return { points, rarities };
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
