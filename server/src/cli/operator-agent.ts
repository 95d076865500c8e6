import { isVraiError, type Vrai } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import { StartError } from '../core/start-error.ts';

export const NO_SUCH_AGENT = 'There is no such agent. `fleet` lists them.';

/** Gives `call` the agent as the API names it, however it was typed: `@Tide` is `tide`. */
export function ofAgent<Args extends unknown[], Answer>(
  call: (vrai: Vrai, agent: string, ...args: Args) => Promise<Answer>,
): typeof call {
  return async (vrai, typed, ...args) => call(vrai, await agentId(vrai, typed), ...args);
}

/** An id is taken on trust, because a deleted agent still has events. */
export async function agentId(vrai: Vrai, typed: string): Promise<string> {
  const name = agentRef(typed);
  if (name.startsWith('agt_')) return name;
  const missing = new StartError(NO_SUCH_AGENT);
  if (!/^[\w-]+$/.test(name)) throw missing;
  const agent = await vrai.inspectAgent(name).catch((error) => {
    throw isVraiError(error, 'not_found') ? missing : error;
  });
  return agent.agent_id;
}
