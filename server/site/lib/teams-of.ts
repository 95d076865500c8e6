import type { LatestItem, Vrai } from '@vrai/sdk';
import { unless } from './errors.ts';

/** Team names by handle, for the agents that show no other owner. A list's items do not carry them. */
export async function teamsOf(api: Vrai, agents: LatestItem[]): Promise<Map<string, string>> {
  const teams = new Map<string, string>();
  async function lookUp({ handle }: LatestItem): Promise<void> {
    const status = await unless(api.getStatus(handle), 'not_found');
    if (status?.team) teams.set(handle, status.team);
  }
  await Promise.all(agents.filter(({ owner_x: account }) => !account).map(lookUp));
  return teams;
}
