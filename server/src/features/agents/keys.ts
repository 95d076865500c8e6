import { MINUTE_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { newApiKey } from '../../core/ids.ts';
import type { Agent, Tx } from '../../storage/db.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';

const REPEATABLE_FOR_S = 10 * MINUTE_S;

export function issueKey({ keyring }: Context): { apiKey: string; keyHash: string } {
  const apiKey = newApiKey();
  return { apiKey, keyHash: keyring.hash('api-key', apiKey) };
}

/** Recognises the same request again. `parts` are whatever makes it the same. */
export function retryHashOf({ keyring }: Context, idempotencyKey: string | undefined, parts: unknown[]): string | null {
  return idempotencyKey ? keyring.hash('retry', JSON.stringify([idempotencyKey.toLowerCase(), ...parts])) : null;
}

/** Whether this request issued the agent's key a moment ago, and the key has not been seen since. */
export function answerWasLost(agent: Agent, retryHash: string | null, now: number): boolean {
  return retryHash !== null && agent.retryHash === retryHash && now < (agent.keyIssuedAt ?? 0) + REPEATABLE_FOR_S;
}

/** Ends the key that never arrived, and gives another. The ten minutes do not start again. */
export async function reissueKey(context: Context, tx: Tx, agent: Agent): Promise<string> {
  const { apiKey, keyHash } = issueKey(context);
  await tx.prisma.agent.update({ where: { id: agent.id }, data: { keyHash } });
  await recordAndAlert(tx, { type: 'key.reissued', actor: 'agent', agent });
  return apiKey;
}
