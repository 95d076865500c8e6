import { type ComponentChildren, type ComponentType, hydrate, render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Now } from '../lib/now.ts';

const TICK_MS = 15_000;
const loaders = import.meta.glob<ComponentType>('/**/*.island.tsx', { import: 'default' });

const renderedAt = Number(document.documentElement.dataset.now);
const loadedAtMs = Date.now();

/** Counts on from the server's time, since the deadlines shown are the server's and a visitor's clock may be off. */
function Clock({ children }: { children: ComponentChildren }): VNode {
  const [now, setNow] = useState(renderedAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(renderedAt + Math.floor((Date.now() - loadedAtMs) / 1000)), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <Now.Provider value={now}>{children}</Now.Provider>;
}

async function awaken(root: HTMLElement): Promise<void> {
  const { island = '', props = '{}' } = root.dataset;
  const Component = await loaders[island]?.().catch(() => undefined);
  if (Component) {
    hydrate(
      <Clock>
        <Component {...JSON.parse(props)} />
      </Clock>,
      root,
    );
  } else {
    root.replaceChildren();
    render(
      <p class="notice bad" role="alert">
        This part of the page did not load. Check your connection and reload the page.
      </p>,
      root,
    );
  }
  root.inert = false;
}

document.querySelectorAll<HTMLElement>('[data-island]').forEach(awaken);
