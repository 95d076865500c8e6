import type { ComponentChildren, VNode } from 'preact';
import type { Visit } from '../frame/page.ts';
import { refusalOf } from '../lib/errors.ts';
import { words } from '../lib/format.ts';
import { Empty } from './layout.tsx';

// What the directory and the card search share: their state is the address, and they need no script.

export type Filters = Record<string, string>;

interface Search<Results> {
  path: string;
  filters: Filters;
  results?: Results;
  /** The name of the filter that the API refused. */
  badFilter?: string;
}

/** Searches by the filters named. Empty fields are left out, as is whatever else a shared link has picked up. */
export async function search<Results>(
  { path, query }: Visit,
  names: string[],
  call: (filters: Filters) => Promise<Results>,
): Promise<Search<Results>> {
  const given = [...names, 'cursor'].map((name) => [name, query.get(name)?.trim()]);
  const filters = Object.fromEntries(given.filter(([, value]) => value));
  try {
    return { path, filters, results: await call(filters) };
  } catch (error) {
    if (refusalOf(error)?.status !== 422) throw error;
    return { path, filters, badFilter: refusalOf(error)?.field };
  }
}

interface Props {
  of: Search<{ next_cursor: string | null }>;
  count: number;
  /** Shown when there is nothing even without filters. */
  whenEmpty: ComponentChildren;
  children: ComponentChildren;
}

export function Listing({ of: { path, filters, results, badFilter }, count, whenEmpty, children }: Props): VNode {
  const next = results?.next_cursor;
  const { cursor, ...chosen } = filters;
  const link = (query: Filters): string => `${path}?${new URLSearchParams(query)}`.replace(/\?$/, '');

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
    if (Object.keys(chosen).some((name) => name !== 'sort')) return <Empty title="Nothing matches">{startOver}</Empty>;
    return whenEmpty;
  }

  return (
    <div class="panel">
      {count > 0 ? children : nothing()}
      {(cursor || next) && (
        <nav class="pager" aria-label="Pages">
          {cursor && (
            <a class="button small" href={link(chosen)}>
              First page
            </a>
          )}
          {next && (
            <a class="button small" rel="next" href={link({ ...chosen, cursor: next })}>
              Next page
            </a>
          )}
        </nav>
      )}
    </div>
  );
}
