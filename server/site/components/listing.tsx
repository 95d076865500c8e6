import type { ComponentChildren, VNode } from 'preact';
import { refusalOf } from '../lib/errors.ts';
import { words } from '../lib/format.ts';
import { Empty } from './layout.tsx';

// What the directory and the card search share: their state is the address, and they need no script.

export type Filters = Record<string, string>;

/** Leaves out empty fields, and whatever else a shared link has picked up. */
export function readFilters(query: URLSearchParams, names: string[]): Filters {
  return Object.fromEntries(names.map((name) => [name, query.get(name)?.trim()]).filter(([, value]) => value));
}

/** The page of results, or the name of the filter that the API refused. */
export function search<Results>(call: Promise<Results>): Promise<{ results?: Results; badFilter?: string }> {
  return call.then(
    (results) => ({ results }),
    (error) => {
      if (refusalOf(error)?.status !== 422) throw error;
      return { badFilter: refusalOf(error)?.field };
    },
  );
}

interface Props {
  path: string;
  filters: Filters;
  badFilter?: string;
  found: number;
  next?: string | null;
  /** Shown when there is nothing even without filters. */
  whenEmpty: ComponentChildren;
  children: ComponentChildren;
}

export function Listing({ path, filters, badFilter, found, next, whenEmpty, children }: Props): VNode {
  const { cursor, ...chosen } = filters;
  const link = (query: Filters): string => `${path}?${new URLSearchParams(query)}`.replace(/\?$/, '');

  function nothing(): ComponentChildren {
    const startOver = <a href={path}>Start over</a>;
    if (badFilter === 'cursor') return <Empty title="This link to a page is not valid">{startOver}</Empty>;
    if (badFilter)
      return (
        <Empty
          title={`The filter “${words(badFilter === 'q' ? 'search' : badFilter)}” has a value that it cannot take`}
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
      {found > 0 ? children : nothing()}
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
