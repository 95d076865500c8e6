import { invalidField } from './refusal.ts';

/** The key after which a page begins; '' for the first page. A cursor of another list is refused. */
export function readCursor(list: string, cursor: string | undefined): string {
  if (cursor === undefined) return '';
  const [, named, key] = /^(\w+):([\w-]+)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (named !== list || !key) throw invalidField('cursor');
  return key;
}

/** A full page always has a cursor, even when nothing follows it. */
export function nextCursor(list: string, keys: string[], limit: number): string | null {
  return keys.length < limit ? null : Buffer.from(`${list}:${keys.at(-1)}`).toString('base64url');
}
