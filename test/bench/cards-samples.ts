// A folder of labelled requests: tools.json is [{ name, description, examples }], and needs.json is [{ need, tool }].

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inventCard, randomSource, word } from './cards-corpus.ts';

const REQUEST_WORDS = 20;

export function readSamples(folder) {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return { tools: read('tools.json'), needs: read('needs.json') };
}

/** Cards made of the samples' sentences, with invented names and keywords so that the vocabulary grows as in life. */
export function naturalCorpus({ tools, needs }) {
  const sentences = tools.flatMap(({ examples }) => examples);
  const long = needs.map(({ need }) => need.split(' ')).filter(({ length }) => length >= REQUEST_WORDS);
  return {
    requestOf: (turn) => long[(turn * 7) % long.length].slice(0, REQUEST_WORDS).join(' '),
    cardOf(number) {
      const random = randomSource(number);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const card = inventCard(number);
      const capabilities = card.capabilities.map((each) => ({ ...each, description: pick(sentences).slice(0, 1000) }));
      return { ...card, description: `${pick(tools).description} ${pick(sentences)}`.slice(0, 2000), capabilities };
    },
  };
}

export const inventedCorpus = {
  cardOf: (number) => inventCard(number),
  requestOf(turn) {
    const random = randomSource(turn);
    return Array.from({ length: REQUEST_WORDS }, () => word(Math.floor(50_000 ** random()))).join(' ');
  },
};
