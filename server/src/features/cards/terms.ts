import { hash } from 'node:crypto';
import type { AgentCard, Query } from '@vrai/sdk';

// Search terms are made here, not by the database, so that both databases find the same cards.

const LABEL_FILTERS = ['capability', 'tag', 'category', 'namespace', 'type', 'protocol'] as const;
/** A longer term is stored as its hash, since PostgreSQL limits the size of an index entry. */
const LONGEST_TERM = 100;

/** Accents, and the vowel points that Hebrew and Arabic writers may leave out. Other scripts spell with their marks. */
const ACCENTS = /[\u0300-\u036f]|(?=\p{Mn})[\u0590-\u06ff]/gu;
/** What only shapes a word: soft hyphens, joiners and Arabic's stretching stroke. */
const LAYOUT = /\p{Default_Ignorable_Code_Point}|\u0640/gu;
/** Letters that Unicode does not take apart into a letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  đ: 'd',
  ħ: 'h',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  ς: 'σ',
};
const UNSPACED =
  '[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}]';
const LETTER = '[\\p{L}\\p{N}\\p{M}]';
const RUNS = new RegExp(`((?:(?=${LETTER})${UNSPACED})+)|(?:(?!${UNSPACED})${LETTER})+`, 'gu');

function fold(text: string): string {
  // Taken apart, a trade mark sign would become two more letters of the name before it.
  const plain = text.replace(/[™℠]/g, ' ').normalize('NFKD').toLowerCase().replace(ACCENTS, '').replace(LAYOUT, '');
  return plain.replace(/[ßæđħıłøœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter).normalize('NFC');
}

function term(kind: string, folded: string): string {
  return `${kind}:${folded.length > LONGEST_TERM ? hash('sha256', folded) : folded}`;
}

/** Scripts without spaces are indexed by single characters and by pairs, and searched by pairs. */
function words(text: string, use: 'index' | 'search'): string[] {
  return [...fold(text).matchAll(RUNS)].flatMap(([run, unspaced]) => {
    const characters = unspaced ? [...run] : [run];
    const pairs = characters.slice(1).map((character, index) => characters[index] + character);
    return (use === 'search' && pairs.length > 0 ? pairs : [...characters, ...pairs]).map((word) => term('w', word));
  });
}

export function termsOfCard(card: AgentCard): string[] {
  const { capabilities, discovery } = card;
  const labels: Record<(typeof LABEL_FILTERS)[number], string[]> = {
    capability: capabilities.map(({ id }) => id),
    tag: [...(card.metadata.tags ?? []), ...capabilities.flatMap(({ tags = [] }) => tags)],
    category: discovery.categories ?? [],
    namespace: discovery.namespaces ?? [],
    type: [card.type],
    protocol: card.endpoints.map(({ protocol }) => protocol),
  };
  const texts = [card, ...capabilities].flatMap(({ name, description }) => [name, description]);
  const allText = [...texts, ...(discovery.keywords ?? []), ...labels.tag].join(' ');
  const labelTerms = LABEL_FILTERS.flatMap((kind) => labels[kind].map((label) => term(kind, fold(label).trim())));
  return [...new Set([...words(allText, 'index'), ...labelTerms])];
}

/** The terms that a card must all have; null when `q` has no word that any card could hold. */
export function termsOfQuery(query: Query<'searchCards'>): string[] | null {
  const wanted = words(query.q ?? '', 'search');
  if (wanted.length === 0 && query.q?.trim()) return null;
  const labelTerms = LABEL_FILTERS.flatMap((kind) => (query[kind] ? [term(kind, fold(query[kind]).trim())] : []));
  return [...new Set([...wanted, ...labelTerms])];
}
