import type { ComponentChildren, VNode } from 'preact';
import { useQuery } from '../lib/use-query.ts';

interface Props {
  label: string;
  /** What each tab shows, by its name. */
  of: Record<string, ComponentChildren>;
  initial: string;
}

export function Tabs({ label, of, initial }: Props): VNode {
  const [chosen, choose] = useQuery('tab');
  const tab = Object.hasOwn(of, chosen) ? chosen : initial;
  return (
    <div>
      <nav class="tabs" aria-label={label}>
        {Object.keys(of).map((name) => (
          <button key={name} type="button" aria-current={name === tab} onClick={() => choose(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div key={tab} class="stack loose">
        {of[tab]}
      </div>
    </div>
  );
}
