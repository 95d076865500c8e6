import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { explain } from '../lib/errors.ts';
import type { Load } from '../lib/use-load.ts';
import { Button, Form } from './form.tsx';
import { Notice } from './layout.tsx';

export function Loading(): VNode {
  return (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

/** The loading and error states around whatever shows the value. */
export function Loaded<Value>({
  load,
  children,
}: {
  load: Load<Value>;
  children(value: Value): ComponentChildren;
}): VNode {
  const { value, error, reload } = load;
  return (
    <>
      {error !== undefined && (
        <Notice tone="bad">
          <div class="spread">
            {explain(error)}
            <Form button="Try again" look="small" onSubmit={reload} />
          </div>
        </Notice>
      )}
      {value === undefined ? error === undefined && <Loading /> : children(value)}
    </>
  );
}

export interface Paging {
  cursor?: string;
  /** The buttons to turn the page, given where the next one starts. */
  controls(next: string | null): ComponentChildren;
}

export function usePaging(): Paging {
  const [cursors, setCursors] = useState<string[]>([]);
  return {
    cursor: cursors.at(-1),
    controls: (next) =>
      (next || cursors.length > 0) && (
        <div class="pager">
          {cursors.length > 0 && <Button onClick={() => setCursors(cursors.slice(0, -1))}>Previous page</Button>}
          {next && <Button onClick={() => setCursors([...cursors, next])}>Next page</Button>}
        </div>
      ),
  };
}
