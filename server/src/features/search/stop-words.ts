import { createRequire } from 'node:module';
import { stopwords } from '@orama/stopwords/english';

const { en: everyday }: { en: string[] } = createRequire(import.meta.url)('stopwords-iso');

/** Grammar, which says nothing about a subject. */
export const STOP_WORDS: ReadonlySet<string> = new Set(['a', ...stopwords.flatMap((word) => word.split("'"))]);

/** Common in any English text, though a card may well be about one of them. */
export const EVERYDAY_WORDS: ReadonlySet<string> = new Set(everyday);

/** How people ask, as opposed to what they ask for. */
export const REQUEST_WORDS: ReadonlySet<string> = new Set(
  `able agent also anything assist assistance based comprehensive currently detailed find get give hello help hey hi
  include including information interested just know like look looking need particular please possible provide really
  regarding related show someone something specific specifically tell thank thanks tool use using want way`.split(
    /\s+/,
  ),
);
