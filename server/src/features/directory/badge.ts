import type { Handler } from '../../call.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { scoreSummaryOf, stateOf } from '../views/agent.ts';

const COLOURS = { established: '#0f7a5f', provisional: '#4a6f8a', unclaimed: '#6b7280', suspended: '#b42318' };

export const getBadge: Handler<'getBadge'> = async ({ store }, { params }) => {
  const agent = await requireAgent(store.read, params.handle);
  const score = scoreSummaryOf(agent);
  const state = score?.state ?? (stateOf(agent) === 'suspended' ? 'suspended' : 'unclaimed');
  const { makeBadge } = await import('badge-maker');
  return makeBadge({ label: 'Vrai', message: score ? `${score.value} ${state}` : state, color: COLOURS[state] });
};
