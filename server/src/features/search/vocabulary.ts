import { PostingList } from './posting-list.ts';
import { SpanPool } from './span-pool.ts';
import { isUnspaced, stemOf } from './words.ts';

/** Words that begin alike are shelved together, since a word's other forms nearly always do. */
const SHELF_LETTERS = 2;

export class Term extends PostingList {
  readonly text: string;
  #stem: string | undefined;

  constructor(text: string) {
    super();
    this.text = text;
  }

  get stem(): string {
    this.#stem ??= stemOf(this.text);
    return this.#stem;
  }
}

/** Every term of every card, as it is spelled. Forms and beginnings of words are matched when searching. */
export class Vocabulary {
  readonly #terms = new Map<string, Term>();
  readonly #shelves = new Map<string, Term[]>();
  readonly #pool = new SpanPool();

  add(text: string, slot: number, share: number): void {
    // A copy, because a piece of a string keeps the whole of it in memory.
    (this.#terms.get(text) ?? this.#shelve(new Term(structuredClone(text)))).add(slot, share, this.#pool);
  }

  exactly(text: string): Term[] {
    const term = this.#terms.get(text);
    return term ? [term] : [];
  }

  beginningWith(start: string): Term[] {
    return this.#shelves.get(start.slice(0, SHELF_LETTERS))?.filter(({ text }) => text.startsWith(start)) ?? [];
  }

  /** The word with any ending. */
  formsOf(word: string): Term[] {
    if (word.length <= SHELF_LETTERS || isUnspaced(word)) return this.exactly(word);
    const stem = stemOf(word);
    // A stem's last letter may be the stemmer's own, as the i of happi.
    const start = word.slice(0, Math.max(SHELF_LETTERS, stem.length - 1));
    return this.beginningWith(start).filter((term) => term.text.length > SHELF_LETTERS && term.stem === stem);
  }

  renumber(newSlots: Int32Array): void {
    const terms = [...this.#terms.values()];
    this.#terms.clear();
    this.#shelves.clear();
    for (const term of terms) {
      term.renumber(newSlots);
      if (term.end > term.start) this.#shelve(term);
      else this.#pool.giveBack(term);
    }
  }

  #shelve(term: Term): Term {
    const { text } = term;
    this.#terms.set(text, term);
    if (text.includes(':') || isUnspaced(text)) return term;
    const start = text.slice(0, SHELF_LETTERS);
    const shelf = this.#shelves.get(start) ?? [];
    if (shelf.push(term) === 1) this.#shelves.set(start, shelf);
    return term;
  }
}
