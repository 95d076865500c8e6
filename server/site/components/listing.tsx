import type { ComponentChildren, VNode } from 'preact';
import type { Visit } from '../frame/page.ts';
import { refusalOf } from '../lib/errors.ts';
import { words } from '../lib/format.ts';
import { Empty } from './layout.tsx';

// What the directory and the card search share: their state is the address, and they need no script.

export type Filters = Record<string, string>;

/** Cursors only lead forwards, so an address carries those of the pages before it, up to this many. */
const PAGES_REMEMBERED = 10;
const FIRST_PAGE = 'first';

interface Batch<Item> {
  items: Item[];
  next: string | null;
}

export interface Search<Item> extends Batch<Item> {
  path: string;
  filters: Filters;
  cursor?: string;
  /** The cursors of the pages before this one. */
  trail: string[];
  /** The name of the filter that the API refused. */
  badFilter?: string;
}

/** Searches by the filters named. Empty fields are left out, as is whatever else a shared link has picked up. */
export async function search<Item>(
  { path, query }: Pick<Visit, 'path' | 'query'>,
  names: string[],
  call: (query: { cursor?: string; limit?: number }) => Promise<Batch<Item>>,
): Promise<Search<Item>> {
  const given = names.map((name) => [name, query.get(name)?.trim()]);
  const filters: Filters = Object.fromEntries(given.filter(([, value]) => value));
  const cursor = query.get('cursor')?.trim() || undefined;
  const place = { path, filters, cursor, trail: cursor ? query.getAll('back') : [] };
  try {
    const { items, next } = await call({ ...filters, cursor });
    // The API gives every full page a cursor, even the last.
    const hasMore = next && (await call({ ...filters, cursor: next, limit: 1 })).items.length > 0;
    return { ...place, items, next: hasMore ? next : null };
  } catch (error) {
    if (refusalOf(error)?.status !== 422) throw error;
    return { ...place, items: [], next: null, badFilter: refusalOf(error)?.field };
  }
}

/** The address of a list with these filters, at the last of these cursors. */
export function listAddress(path: string, filters: Filters, cursors: string[] = []): string {
  const query = new URLSearchParams(filters);
  const cursor = cursors.at(-1) ?? FIRST_PAGE;
  if (cursor !== FIRST_PAGE) query.set('cursor', cursor);
  for (const earlier of cursors.slice(-PAGES_REMEMBERED - 1, -1)) query.append('back', earlier);
  return `${path}?${query}`.replace(/\?$/, '');
}

interface Props {
  of: Search<unknown>;
  /** Shown when there is nothing even without filters. */
  whenEmpty: ComponentChildren;
  children: ComponentChildren;
}

export function Listing({ of, whenEmpty, children }: Props): VNode {
  const { path, filters, cursor, trail, items, next, badFilter } = of;

  function nothing(): ComponentChildren {
    const startOver = <a href={path}>Start over</a>;
    if (badFilter === 'cursor') return <Empty title="This link to a page is not valid">{startOver}</Empty>;
    if (badFilter)
      return (
        <Empty
          title={`The filter “${words(['q', 'need'].includes(badFilter) ? 'search' : badFilter)}” has a value that it cannot take`}
        >
          {startOver}
        </Empty>
      );
    if (cursor) return <Empty title="That was everything" />;
    if (Object.keys(filters).some((name) => name !== 'sort')) return <Empty title="Nothing matches">{startOver}</Empty>;
    return whenEmpty;
  }

  return (
    <div class="panel">
      {items.length > 0 ? children : nothing()}
      {(cursor || next) && (
        <nav class="pager" aria-label="Pages">
          {cursor && trail.at(-1) !== FIRST_PAGE && (
            <a class="button small" href={listAddress(path, filters)}>
              First page
            </a>
          )}
          {trail.length > 0 && (
            <a class="button small" rel="prev" href={listAddress(path, filters, trail)}>
              Previous page
            </a>
          )}
          {next && (
            <a
              class="button small"
              rel="next"
              href={listAddress(path, filters, [...trail, cursor ?? FIRST_PAGE, next])}
            >
              Next page
            </a>
          )}
        </nav>
      )}
    </div>
  );
}
