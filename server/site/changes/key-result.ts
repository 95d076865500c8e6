import { Vrai } from '@vrai/sdk';
import { unless } from '../lib/errors.ts';
import type { Result } from '../lib/results.ts';

/** What a result is about when it gives an agent a key, or ends it. */
export const keyOf = (agentId: string): string => `key of ${agentId}`;

export function keyResult(agent: { agent_id: string; handle: string }, apiKey: string, text: string): Result {
  const agentsClient = new Vrai({ baseUrl: location.origin, apiKey });
  return {
    text,
    secret: apiKey,
    about: keyOf(agent.agent_id),
    // Another tab can end the key, and so can a call whose answer was lost.
    outdated: async () =>
      (await unless(agentsClient.getMe(), 'invalid_key'))
        ? null
        : `The key of ${agent.handle} that was shown here has since been replaced or revoked.`,
  };
}
