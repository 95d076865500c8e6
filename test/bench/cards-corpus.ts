// Invented cards whose words follow Zipf's law, as those of real text do. The same number gives the same card.

import { softwareCard } from '../support/cards.ts';

const VOCABULARY = 50_000;
const SYLLABLES = [...'bdfgklmnprstvz'].flatMap((consonant) => [...'aeiou'].map((vowel) => consonant + vowel));

/** Each card has one word of each group and none of the others: common words with no card in common. */
export const RIVALS = [
  ['north', 'south'],
  ['spring', 'summer', 'autumn', 'winter'],
];

/** The word of this rank; 1 is the commonest. */
export function word(rank) {
  const syllable = SYLLABLES[rank % SYLLABLES.length];
  return rank < SYLLABLES.length ? syllable : word(Math.floor(rank / SYLLABLES.length)) + syllable;
}

/** Numbers from 0 up to 1, from a linear congruential generator. */
export function randomSource(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export function inventCard(number, capabilityCount = 1 + (number % 4)) {
  const random = randomSource(number);
  const zipf = (ranks = VOCABULARY) => Math.floor(ranks ** random());
  const words = (length, ranks = VOCABULARY) => Array.from({ length }, () => word(zipf(ranks)));
  const labels = (length, ranks) => [...new Set(words(length, ranks))];
  const skewed = (values) => values[zipf(values.length + 1) - 1];
  const rivals = RIVALS.map((group) => group[Math.floor(random() * group.length)]);

  const { endpoints, metadata } = softwareCard();
  return softwareCard({
    id: `card-${number}`,
    name: words(2).join(' '),
    description: [...words(25), ...rivals].join(' '),
    type: skewed(['agent', 'service', 'orchestrator', 'meta-agent', 'other']),
    capabilities: labels(capabilityCount, VOCABULARY).map((id) => ({
      id,
      name: words(2).join(' '),
      description: words(12).join(' '),
      tags: labels(2, 2000),
    })),
    endpoints: [{ ...endpoints[0], protocol: skewed(['mcp', 'a2a', 'http', 'grpc', 'custom']) }],
    discovery: { searchable: true, keywords: labels(4, 5000), categories: labels(1, 50), namespaces: labels(1, 5000) },
    metadata,
  });
}
