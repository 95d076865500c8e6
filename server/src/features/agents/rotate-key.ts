import { MINUTE_S, toTimestamp } from '@vrai/sdk';
import { writeAsAgent } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import { Refusal } from '../../core/refusal.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { answerWasLost, issueKey, reissueKey, retryHashOf } from './keys.ts';

const GRACE_S = 10 * MINUTE_S;

export const rotateKey: Handler<'rotateKey'> = (context, call) =>
  writeAsAgent(context, call, async (tx, agent) => {
    const retryHash = retryHashOf(context, call.headers['Idempotency-Key'], [call.viewer.keyHash]);
    if (agent.keyHash !== call.viewer.keyHash) {
      if (!answerWasLost(agent, retryHash, tx.now)) throw new Refusal('invalid_key');
      const apiKey = await reissueKey(context, tx, agent);
      return { api_key: apiKey, previous_key_expires_at: toTimestamp(agent.previousKeyEndsAt as number) };
    }

    const { apiKey, keyHash } = issueKey(context);
    const previousKeyEndsAt = tx.now + GRACE_S;
    await tx.prisma.agent.update({
      where: { id: agent.id },
      data: { keyHash, keyIssuedAt: tx.now, previousKeyHash: call.viewer.keyHash, previousKeyEndsAt, retryHash },
    });
    await recordAndAlert(tx, { type: 'key.rotated', actor: 'agent', agent });
    return { api_key: apiKey, previous_key_expires_at: toTimestamp(previousKeyEndsAt) };
  });
