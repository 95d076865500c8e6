import { foldKey } from '../rules/card/formats.ts';
import { shownKey } from '../rules/card/shown-key.ts';
import { formatPath, type Segment } from '../rules/field-path.ts';
import { isRecord, type JsonRecord } from '../rules/json.ts';

export type Warn = (warning: string) => void;

/**
 * Reads an object of unknown quality, and remembers what was read. A value of the wrong type, and
 * whatever nobody asked for, ends up in a warning: that is how nothing is dropped in silence.
 * Keys are asked for in camelCase, and found in Python's spelling too.
 */
export class Reader {
  readonly #members: Map<string, unknown>;
  readonly #spellings: Map<string, string>;
  readonly #path: Segment[];
  readonly #warn: Warn;
  readonly #unread: Set<string>;
  readonly #children: Reader[] = [];

  constructor(record: JsonRecord, warn: Warn, path: Segment[] = []) {
    this.#members = new Map(Object.entries(record).map(withoutOneOf));
    this.#warn = warn;
    this.#path = path;
    this.#unread = new Set(this.keys());
    this.#spellings = new Map(this.keys().map((key) => [foldKey(key), key]));
  }

  /** The keys that have a value. Many A2A libraries write null for "not set". */
  keys(): string[] {
    return this.names().filter((key) => this.#isSet(key));
  }

  /** Every key, for an object whose keys are themselves what it says. */
  names(): string[] {
    return [...this.#members.keys()];
  }

  has(key: string): boolean {
    return this.#isSet(this.#spelled(key));
  }

  /** The standard key, or else the first of the others that is present, with a warning. */
  keyOr(standard: string, ...others: string[]): string {
    const other = this.has(standard) ? undefined : others.find((key) => this.has(key));
    if (other) this.warn(other, `read as "${standard}".`);
    return other ?? standard;
  }

  warn(key: string, message: string): void {
    this.#warn(`${formatPath(this.#pathTo(key), '')}: ${message}`);
  }

  /** A value, without counting it as read. */
  peek(key: string): unknown {
    return this.#members.get(this.#spelled(key)) ?? undefined;
  }

  raw(key: string): unknown {
    this.#unread.delete(this.#spelled(key));
    return this.peek(key);
  }

  /** Everything not yet read, under camelCase keys. Protobuf writes an empty text for "not set". */
  rest(): JsonRecord {
    const members = [...this.#unread].map((key) => [camelCase(key), this.raw(key)]);
    return Object.fromEntries(members.filter(([, value]) => value !== ''));
  }

  /** Trimmed text; undefined when blank. */
  text(key: string): string | undefined {
    const value = this.peek(key);
    if (typeof value !== 'number') return this.#typed(key, isText, 'text')?.trim() || undefined;
    this.warn(key, 'a number, and read as text.');
    return String(this.raw(key));
  }

  flag(key: string): boolean | undefined {
    const value = this.peek(key);
    const word = isText(value) ? value.trim().toLowerCase() : undefined;
    if (word !== 'true' && word !== 'false') return this.#typed(key, isFlag, 'true or false');
    this.raw(key);
    this.warn(key, `text, and read as ${word}.`);
    return word === 'true';
  }

  /** A list of texts without blanks and repeats; undefined when none is left. */
  texts(key: string): string[] | undefined {
    return tidy(this.items(key).flatMap((item, index) => (isText(item) ? item : this.#leaveOut(key, index, 'text'))));
  }

  /** Short texts such as tags, which may also come as one text with commas. */
  labels(key: string): string[] | undefined {
    const value = this.peek(key);
    if (!isText(value) || !value.includes(',')) return this.texts(key);
    this.raw(key);
    this.warn(key, 'one text, and read as a list with commas.');
    return tidy(value.split(','));
  }

  /** A nested object, which reads as empty when it is missing. With `textKey`, a text stands for that member. */
  child(key: string, textKey?: string): Reader {
    const value = this.peek(key);
    if (!textKey || !isText(value)) return this.adopt(this.#typed(key, isRecord, 'an object') ?? {}, key);
    this.warn(key, `text, and read as its "${textKey}".`);
    return this.adopt({ [textKey]: this.raw(key) }, key);
  }

  children(key: string, textKey?: string): Reader[] {
    return this.items(key).flatMap((item, index) => {
      if (isRecord(item)) return this.adopt(item, key, index);
      if (!textKey || !isText(item)) return this.#leaveOut(key, index, 'an object');
      this.warn(key, `item ${index} is text, and read as its "${textKey}".`);
      return this.adopt({ [textKey]: item }, key, index);
    });
  }

  /** A lone value counts as a list of one. */
  items(key: string): unknown[] {
    return [this.raw(key) ?? []].flat();
  }

  /** A reader of `record`, whose warnings point to this key or to one of its items. */
  adopt(record: JsonRecord, key: string, item?: Segment): Reader {
    const below = item === undefined ? [] : [isText(item) ? shownKey(item) : item];
    const child = new Reader(record, this.#warn, [...this.#pathTo(key), ...below]);
    this.#children.push(child);
    return child;
  }

  /** A reader of other values for this same place. */
  sibling(record: JsonRecord): Reader {
    return new Reader(record, this.#warn, this.#path);
  }

  /** Warns of each key, here and below, that was never read. */
  reportUnread(message: string): void {
    for (const key of this.#unread) this.warn(key, message);
    for (const child of this.#children) child.reportUnread(message);
  }

  #isSet(key: string): boolean {
    return (this.#members.get(key) ?? null) !== null;
  }

  #spelled(key: string): string {
    return this.#isSet(key) ? key : (this.#spellings.get(foldKey(key)) ?? key);
  }

  #pathTo(key: string): Segment[] {
    return [...this.#path, shownKey(this.#spelled(key))];
  }

  #typed<T>(key: string, fits: (value: unknown) => value is T, type: string): T | undefined {
    const value = this.raw(key);
    if (value === undefined || fits(value)) return value;
    this.warn(key, `left out, as it is not ${type}.`);
    return undefined;
  }

  #leaveOut(key: string, index: number, type: string): [] {
    this.warn(key, `item ${index} left out, as it is not ${type}.`);
    return [];
  }
}

/** The official JavaScript SDK serves a protobuf choice as `{"scheme": {"$case": name, "value": …}}`. */
function withoutOneOf([key, value]: [string, unknown]): [string, unknown] {
  if (!isRecord(value) || !isText(value.$case)) return [key, value];
  return [value.$case, value.value ?? value[value.$case] ?? {}];
}

function camelCase(key: string): string {
  return key.replace(/(?<=[a-z\d])_([a-z])/g, (_match, letter: string) => letter.toUpperCase());
}

function tidy(texts: string[]): string[] | undefined {
  return unlessEmpty([...new Set(texts.map((text) => text.trim()).filter((text) => text !== ''))]);
}

export function isText(value: unknown): value is string {
  return typeof value === 'string';
}

function isFlag(value: unknown): value is boolean {
  return typeof value === 'boolean';
}

export function unlessEmpty<T extends object>(value: T): T | undefined {
  return Object.keys(value).length > 0 ? value : undefined;
}

type Compact<T> = { [K in keyof T as undefined extends T[K] ? never : K]: T[K] } & {
  [K in keyof T as undefined extends T[K] ? K : never]?: Exclude<T[K], undefined>;
};

/** The object without its undefined members. */
export function compact<const T extends object>(value: T): Compact<T> {
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return Object.fromEntries(members) as Compact<T>;
}
