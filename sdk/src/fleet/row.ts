import type { FleetAgent } from '../generated/schemas.ts';

/** An agent as the commands show it in a table. It holds no text that the agent wrote. */
export function fleetRow(agent: FleetAgent): Record<string, string> {
  const { handle, team, state, liveness, since, score, card } = agent;
  return {
    handle,
    team: team ?? '-',
    liveness: state === 'claimed' ? liveness : `${liveness} (${state})`,
    since,
    'last check-in': agent.last_check_in_at ?? '-',
    score: String(score?.value ?? '-'),
    card: card ? `${card.status}${card.listed ? '' : ' (unlisted)'}` : '-',
  };
}
