import { MINUTE_S, type Purpose } from '@vrai/sdk';
import { admitSession, sessionHashOf } from '../../access/credentials.ts';
import { assertNotATeam } from '../../access/teams.ts';
import type { AnyCall } from '../../call.ts';
import type { Context } from '../../context.ts';
import { refuse } from '../../core/refusal.ts';
import type { Challenge, Db, Tx } from '../../storage/db.ts';

export const CHALLENGE_LIFETIME_S = 10 * MINUTE_S;

/** `name` holds the method and a secret, so that one method's challenge never answers for another's. */
export function openChallenge(
  context: Context,
  call: AnyCall,
  name: string,
  { purpose, ...details }: { purpose: Purpose } & Partial<Pick<Challenge, 'address' | 'message'>>,
): Promise<Challenge> {
  return context.store.writeKeepingCache(async (tx) => {
    if (purpose === 'proof' && call.viewer.kind === 'ownerSession')
      await assertNotATeam(tx, call.viewer.session.ownerId);
    const session = purpose === 'proof' ? await admitSession(tx, sessionHashOf(context, call), true, tx.now) : null;
    const secretHash = context.keyring.hash('challenge', name);
    const expiresAt = call.now + CHALLENGE_LIFETIME_S;
    return tx.prisma.challenge.create({ data: { secretHash, sessionHash: session?.tokenHash, expiresAt, ...details } });
  });
}

export async function readChallenge({ keyring }: Context, db: Db, name: string, now: number): Promise<Challenge> {
  const where = { secretHash: keyring.hash('challenge', name), expiresAt: { gt: now } };
  return (await db.prisma.challenge.findUnique({ where })) ?? refuse('link_expired');
}

export async function useChallenge(tx: Tx, { secretHash }: Challenge): Promise<void> {
  const { count } = await tx.prisma.challenge.deleteMany({ where: { secretHash, expiresAt: { gt: tx.now } } });
  if (count === 0) refuse('link_expired');
}
