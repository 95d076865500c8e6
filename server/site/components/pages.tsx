import { type ComponentChildren, toChildArray, type VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Now } from '../lib/now.ts';
import { useLoad } from '../lib/use-load.ts';
import { Button } from './form.tsx';
import { Empty } from './layout.tsx';
import { Loaded } from './loaded.tsx';

interface Props<Page> {
  read(cursor?: string): PromiseLike<Page>;
  /** For a list that others fill and empty: it reads again at each tick of the clock. */
  live?: boolean;
  /** A page with nothing on it draws nothing. */
  children(page: Page): ComponentChildren;
  /** Stands for an empty first page. */
  whenEmpty: ComponentChildren;
}

/** One page of a list at a time, with the buttons that turn it. A new `key` starts again from the first. */
export function Pages<Page extends { next_cursor: string | null } | null>({
  read,
  live,
  children,
  whenEmpty,
}: Props<Page>): VNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const cursor = cursors.at(-1);
  const now = useContext(Now);
  const load = useLoad(async () => read(cursor), cursor, live && now);
  return (
    <Loaded load={load}>
      {(page) => {
        const lines = children(page);
        const next = page?.next_cursor;
        return (
          <>
            {toChildArray(lines).length > 0 ? lines : cursor ? <Empty title="That was everything" /> : whenEmpty}
            {(next || cursor) && (
              <div class="pager">
                {cursor && <Button onClick={() => setCursors(cursors.slice(0, -1))}>Previous page</Button>}
                {next && <Button onClick={() => setCursors([...cursors, next])}>Next page</Button>}
              </div>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
