import type { AgentCard } from '@vrai/sdk';
import { STOP_WORDS } from './stop-words.ts';
import { foldLabel, wordsOf } from './words.ts';

export const LABEL_FILTERS = ['capability', 'tag', 'category', 'namespace', 'type', 'protocol'] as const;
export type LabelFilter = (typeof LABEL_FILTERS)[number];

/** Bounds what one card can take of the index. No English text of a card's size comes near it. */
const MOST_TERMS = 8000;
/** Below 1, so that saying a word again counts for less each time. */
const REPETITION_EXPONENT = 0.8;

interface Field {
  texts: string[];
  importance: number;
  /** A field with this many different words counts half, so that a word or two cannot pass for a whole subject. */
  halfAt: number;
}

/** No word has a colon, so a label is never taken for one. */
export function labelTerm(filter: LabelFilter, label: string): string {
  return `${filter}:${foldLabel(label)}`;
}

/**
 * A card's labels and words, each word with its share of what the card is about. The shares add up to at most 1, so
 * whatever a card adds, and in however many fields it repeats it, takes weight from the rest: stuffing gains nothing.
 */
export function termsOfCard(card: AgentCard, handle: string): Map<string, number> {
  const labels = labelsOf(card);
  const shares = new Map<string, number>();
  const add = (term: string, share: number): void => {
    const earlier = shares.get(term);
    if (earlier !== undefined || shares.size < MOST_TERMS) shares.set(term, (earlier ?? 0) + share);
  };
  for (const filter of LABEL_FILTERS) for (const label of labels[filter]) add(labelTerm(filter, label), 0);

  const fields = fieldsOf(card, handle, labels.tag).filter(({ texts }) => texts.length > 0);
  const totalImportance = fields.reduce((sum, { importance }) => sum + importance, 0);
  for (const { texts, importance, halfAt } of fields) {
    const counts = countWords(texts);
    let [mass, different] = [0, 0];
    for (const [word, count] of counts) {
      const weight = STOP_WORDS.has(word) ? 0 : count > 1 ? count ** REPETITION_EXPONENT : 1;
      counts.set(word, weight);
      mass += weight;
      different += Math.sign(weight);
    }
    const scale = mass && ((importance / totalImportance) * (different / (different + halfAt))) / mass;
    for (const [word, weight] of counts) add(word, weight * scale);
  }
  return shares;
}

function labelsOf({ capabilities, discovery, endpoints, metadata, type }: AgentCard): Record<LabelFilter, string[]> {
  return {
    capability: capabilities.map(({ id }) => id),
    tag: [...(metadata.tags ?? []), ...capabilities.flatMap(({ tags = [] }) => tags)],
    category: discovery.categories ?? [],
    namespace: discovery.namespaces ?? [],
    type: [type],
    protocol: endpoints.map(({ protocol }) => protocol),
  };
}

function fieldsOf(card: AgentCard, handle: string, tags: string[]): Field[] {
  const parts = [card, ...card.capabilities];
  const keywords = [...(card.discovery.keywords ?? []), ...card.capabilities.flatMap(({ skills = [] }) => skills)];
  return [
    { texts: [handle, ...parts.flatMap(({ id, name }) => [id, name])], importance: 0.4, halfAt: 3 },
    { texts: [...keywords, ...tags], importance: 0.5, halfAt: 3 },
    { texts: parts.map(({ description }) => description), importance: 1, halfAt: 5 },
    { texts: examplesOf(card), importance: 2, halfAt: 20 },
  ];
}

/** Where an imported A2A card keeps its skills' examples. Extensions are free-form, so nothing is taken for granted. */
function examplesOf({ metadata }: AgentCard): string[] {
  const skills = (metadata.extensions?.a2a as { skills?: unknown } | null | undefined)?.skills;
  const examples: unknown[] = Array.isArray(skills) ? skills.flatMap((skill) => skill?.examples) : [];
  return examples.filter((example) => typeof example === 'string');
}

function countWords(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (word: string): unknown => counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const { text, parts } of wordsOf([...new Set(texts)].join(' '), 'index')) {
    count(text);
    parts.forEach(count);
  }
  return counts;
}
