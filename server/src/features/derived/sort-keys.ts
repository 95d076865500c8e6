import type { Agent } from '../../storage/db.ts';
import { scoreOf } from '../views/agent.ts';

// Sort keys count down, so that ascending order is best or newest first and still breaks ties by ascending id.

const SCORE_BASE = 5000;
const TIME_BASE = 9e11;

/** An agent without a score comes last. */
export function scoreKeyOf(agent: Pick<Agent, 'id' | 'scoreInputs' | 'suspendedFor'>): string {
  return sortKeyOf(scoreOf(agent)?.value ?? -1, agent.id);
}

export function sortKeyOf(score: number, agentId: string): string {
  return String(SCORE_BASE - score) + agentId;
}

export function scoreInKey(scoreKey: string): number {
  return SCORE_BASE - Number.parseInt(scoreKey, 10);
}

export function recentKeyOf({ id, claimedAt }: Pick<Agent, 'id' | 'claimedAt'>): string {
  return String(TIME_BASE - (claimedAt ?? 0)) + id;
}
