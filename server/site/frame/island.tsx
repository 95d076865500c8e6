/// <reference types="vite/client" />
import { type ComponentType, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';

const components = import.meta.glob('/**/*.island.tsx', { eager: true, import: 'default' });
const sources = new Map(Object.entries(components).map(([source, component]) => [component, source]));

export const UsedIslands = createContext(new Set<string>());

/**
 * A part of a page that comes alive in the browser; the rest is plain HTML. `of` is the default export of a
 * `.island.tsx` file, and `props` is JSON. It is inert until then, so that no early click or keystroke is lost.
 */
export function Island<Props extends object>({
  of: Component,
  props,
}: {
  of: ComponentType<Props>;
  props: Props;
}): VNode {
  const source = sources.get(Component) as string;
  useContext(UsedIslands).add(source);
  return (
    <>
      <noscript>
        <p class="notice warn">This part of the page needs JavaScript.</p>
      </noscript>
      <div data-island={source} data-props={JSON.stringify(props)} inert>
        <Component {...props} />
      </div>
    </>
  );
}
