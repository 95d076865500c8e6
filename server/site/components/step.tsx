import type { ComponentChildren, VNode } from 'preact';
import { useFocus } from '../lib/use-focus.ts';
import { Monogram } from './agent.tsx';

/** One screen of a flow, alone in the middle of the page. */
export function Step({
  title,
  handle,
  children,
}: {
  title: string;
  handle?: string;
  children: ComponentChildren;
}): VNode {
  const heading = useFocus<HTMLHeadingElement>(title);
  return (
    <div class="step stack">
      {handle && <Monogram handle={handle} large />}
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}
