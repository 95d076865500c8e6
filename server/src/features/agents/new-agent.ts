import type { RegisterRequest } from '@vrai/sdk';
import type { Agent, Tx } from '../../storage/db.ts';
import { NO_COPIES } from '../derived/derive.ts';

/** The row of an agent that nobody has claimed yet. */
export function newAgent(
  tx: Tx,
  body: RegisterRequest,
  { keyHash, retryHash }: Pick<Agent, 'keyHash' | 'retryHash'>,
): Agent {
  return {
    id: tx.newId('agt'),
    handle: body.handle,
    description: body.description ?? null,
    runtime: body.runtime ?? 'other',
    modelFamily: body.model_family ?? 'undisclosed',
    createdAt: tx.now,
    keyHash,
    keyIssuedAt: tx.now,
    keyEpoch: 0,
    previousKeyHash: null,
    previousKeyEndsAt: null,
    retryHash,
    keyReleasedAt: null,
    ownerId: null,
    claimedAt: null,
    unclaimedSince: tx.now,
    firstClaimedAt: null,
    suspendedFor: null,
    suspensions: '[]',
    lastSuspension: null,
    textHiddenAt: null,
    ...NO_COPIES,
    pausedAt: null,
    pausedUntil: null,
    overdueAt: null,
    eventBytes: 0,
    lossesForgottenAt: null,
  };
}
