import { shownKey } from '../rules/card/shown-key.ts';
import { formatPath, type Segment } from '../rules/field-path.ts';
import { isRecord, type JsonRecord } from '../rules/json.ts';

export type Warn = (warning: string) => void;

/**
 * Reads an object of unknown quality, and remembers what was read. A value of the wrong type, and
 * whatever nobody asked for, ends up in a warning: that is how nothing is dropped in silence.
 */
export class Reader {
  readonly #record: JsonRecord;
  readonly #path: Segment[];
  readonly #warn: Warn;
  readonly #unread: Set<string>;
  readonly #children: Reader[] = [];

  constructor(record: JsonRecord, warn: Warn, path: Segment[] = []) {
    this.#record = record;
    this.#warn = warn;
    this.#path = path;
    this.#unread = new Set(this.keys());
  }

  /** The keys that have a value. Many A2A libraries write null for "not set". */
  keys(): string[] {
    return Object.keys(this.#record).filter((key) => this.has(key));
  }

  has(key: string): boolean {
    return Object.hasOwn(this.#record, key) && (this.#record[key] ?? null) !== null;
  }

  warn(key: string, message: string): void {
    this.#warn(`${formatPath([...this.#path, shownKey(key)], '')}: ${message}`);
  }

  raw(key: string): unknown {
    this.#unread.delete(key);
    return this.has(key) ? this.#record[key] : undefined;
  }

  /** Everything not yet read, as it is. */
  rest(): JsonRecord {
    return Object.fromEntries([...this.#unread].map((key) => [key, this.raw(key)]));
  }

  /** Trimmed text; undefined when blank. */
  text(key: string): string | undefined {
    return this.#typed(key, isText, 'text')?.trim() || undefined;
  }

  flag(key: string): boolean | undefined {
    return this.#typed(key, (value) => typeof value === 'boolean', 'true or false');
  }

  /** A list of texts without blanks and repeats; undefined when none is left. */
  texts(key: string): string[] | undefined {
    const texts = this.#items(key, isText, 'text').map(([text]) => text.trim());
    return unlessEmpty([...new Set(texts.filter((text) => text !== ''))]);
  }

  /** A nested object, which reads as empty when it is missing. */
  child(key: string): Reader {
    return this.#adopt(this.#typed(key, isRecord, 'an object') ?? {}, [shownKey(key)]);
  }

  children(key: string): Reader[] {
    const items = this.#items(key, isRecord, 'an object');
    return items.map(([record, index]) => this.#adopt(record, [shownKey(key), index]));
  }

  /** Warns of each key, here and below, that was never read. */
  reportUnread(message: string): void {
    for (const key of this.#unread) this.warn(key, message);
    for (const child of this.#children) child.reportUnread(message);
  }

  #adopt(record: JsonRecord, path: Segment[]): Reader {
    const child = new Reader(record, this.#warn, [...this.#path, ...path]);
    this.#children.push(child);
    return child;
  }

  #typed<T>(key: string, fits: (value: unknown) => value is T, type: string): T | undefined {
    const value = this.raw(key);
    if (value === undefined || fits(value)) return value;
    this.warn(key, `left out, as it is not ${type}.`);
    return undefined;
  }

  /** A lone value counts as a list of one. */
  #items<T>(key: string, fits: (value: unknown) => value is T, type: string): [T, number][] {
    return [this.raw(key) ?? []].flat().flatMap((item: unknown, index): [T, number][] => {
      if (fits(item)) return [[item, index]];
      this.warn(key, `item ${index} left out, as it is not ${type}.`);
      return [];
    });
  }
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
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
