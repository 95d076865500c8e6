import { HOUR_S } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import type { Proof } from '../../storage/db.ts';
import { domainHolds } from './domain.ts';
import { tokenHolds } from './erc8004.ts';
import { dropProof, NO_LONGER_HOLDS, ownersProof, RECHECK_EVERY_S } from './proofs.ts';

const PROOFS_AT_ONCE = 10;
const RETRY_AFTER_S = HOUR_S;

/** Checks domain and ERC-8004 proofs again, and drops one only on a definite no. */
export async function recheckProofs(context: Context): Promise<number> {
  let checked = 0;
  while (!context.stopping.aborted) {
    const due = await takeDue(context);
    if (due.length === 0) break;
    await Promise.all(due.map((proof) => recheck(context, proof)));
    checked += due.length;
  }
  return checked;
}

/** Postponing them first keeps other instances off them, and is all that an outage or a crash leaves behind. */
function takeDue({ store }: Context): Promise<Proof[]> {
  return store.writeKeepingCache(async ({ prisma, now }) => {
    const due = await prisma.proof.findMany({ where: { recheckAt: { lte: now } }, take: PROOFS_AT_ONCE });
    for (const { type, identity } of due)
      await prisma.proof.updateMany({ where: { type, identity }, data: { recheckAt: now + RETRY_AFTER_S } });
    return due;
  });
}

async function recheck(context: Context, proof: Proof): Promise<void> {
  const { store } = context;
  const { type, identity, ownerId, verifiedAt } = proof;
  const holds =
    type === 'domain'
      ? await domainHolds(context, ownerId, identity)
      : await tokenHolds(context, proof, (await ownersProof(store.read, ownerId, 'wallet'))?.identity);
  const where = { type, identity, ownerId, verifiedAt };
  if (holds)
    await store.writeKeepingCache((tx) =>
      tx.prisma.proof.updateMany({ where, data: { recheckAt: tx.now + RECHECK_EVERY_S } }),
    );
  if (holds !== false) return;
  await store.write(async (tx) => {
    if (await tx.prisma.proof.count({ where })) await dropProof(tx, proof, NO_LONGER_HOLDS);
  });
}
