import type { ComponentChildren, VNode } from 'preact';
import { explain } from '../lib/errors.ts';
import type { Load } from '../lib/use-load.ts';
import { Form } from './form.tsx';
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
