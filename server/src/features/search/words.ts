import { stemmer as english } from '@orama/stemmers/english';
import { stemmer as russian } from '@orama/stemmers/russian';

// How text becomes words, for cards and requests alike.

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
/** The signs after a name such as C#, F# or C++ are part of it. */
const RUNS = new RegExp(
  `((?:(?=${LETTER})${UNSPACED})+)|(?:(?!${UNSPACED})${LETTER})+(?:(?<=[a-z]|[A-Z])(?:\\+\\+|(?<!\\w\\w)#))?`,
  'gu',
);
/** The same for ASCII, which is several times quicker. */
const ASCII_RUNS = /[A-Za-z\d]+(?:(?<=[A-Za-z])(?:\+\+|(?<!\w\w)#))?/g;
const IS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
/** In HarborPay, getPDF and PDFReader, but not before the s of PDFs. */
const INNER_CAPITAL = /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}(?!s$)\p{Ll})/u;

export interface Word {
  /** In lower case, without accents. */
  text: string;
  /** The words that a name such as HarborPay is made of; otherwise none. */
  parts: string[];
}

/** Scripts without spaces are indexed by single characters and by pairs, and searched by pairs. */
export function wordsOf(text: string, use: 'index' | 'search'): Word[] {
  const isAscii = !/[\u0080-\uffff]/.test(text);
  const runs = (isAscii ? text.match(ASCII_RUNS) : withoutAccents(text).match(RUNS)) ?? [];
  const words: Word[] = [];
  for (const run of runs) {
    if (isAscii || !IS_UNSPACED.test(run)) words.push(spacedWord(run, isAscii));
    else for (const piece of piecesOf(run, use)) words.push({ text: piece, parts: [] });
  }
  return words;
}

/** A label is compared whole. */
export function foldLabel(label: string): string {
  return lowerCase(withoutAccents(label)).trim();
}

export function stemOf(word: string): string {
  if (/^[a-z]+$/.test(word)) return english(word);
  return /^[а-я]+$/.test(word) ? russian(word) : word;
}

export function isUnspaced(word: string): boolean {
  return IS_UNSPACED.test(word);
}

function spacedWord(run: string, isAscii: boolean): Word {
  const text = isAscii ? run.toLowerCase() : lowerCase(run);
  const parts = run.endsWith(text.slice(1)) ? [] : run.split(INNER_CAPITAL);
  return { text, parts: parts.length > 1 ? parts.map(lowerCase) : [] };
}

function piecesOf(run: string, use: 'index' | 'search'): string[] {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return use === 'search' && pairs.length > 0 ? pairs : characters.concat(pairs);
}

function withoutAccents(text: string): string {
  // Taken apart, a trade mark sign would become two more letters of the name before it.
  return text.replace(/[™℠]/g, ' ').normalize('NFKD').replace(ACCENTS, '').replace(LAYOUT, '').normalize('NFC');
}

function lowerCase(text: string): string {
  return text.toLowerCase().replace(/[ßæđħıłøœς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
