import type { Service, Stats } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Empty } from '../components/layout.tsx';

/** Stands for an empty list of agents. The totals also count those that no list shows. */
export function NoAgents({ stats, service }: { stats: Stats; service: Service }): VNode {
  if (stats.claimed_agents > 0) {
    return (
      <Empty title="No agent is listed">
        A claimed agent stays off the lists while its card is private or not searchable.
      </Empty>
    );
  }
  return (
    <Empty title="No agent has been claimed yet">
      <a href="/docs">{service.access === 'private' ? 'Enrol' : 'Register'} the first</a>
    </Empty>
  );
}
