import type { RecoveryRequest } from '@vrai/sdk';
import { requireOwnerId } from '../../access/agents.ts';
import { invalidField, refuse } from '../../core/refusal.ts';
import { parseXHandle } from '../../outbound/x/post-link.ts';
import type { Db } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { nameKeyOf } from '../owner-identity/names.ts';

/** An X handle can stand for several owners, so it serves only those who have no agent left to name. */
export async function ownerToRecover(db: Db, { agent, x_handle: typed }: RecoveryRequest): Promise<string> {
  if (typed === undefined) {
    if (!agent) throw invalidField('agent');
    return requireOwnerId(await requireAgent(db, agent));
  }
  const xHandle = parseXHandle(typed);
  if (!xHandle || agent) throw invalidField('x_handle');
  const owner = await db.prisma.owner.findFirst({
    where: { nameKey: nameKeyOf({ xHandle }), agents: { none: {} } },
    orderBy: { id: 'asc' },
  });
  return owner?.id ?? refuse('not_found');
}

/** For an owner whom the operator only named, every post would be by the wrong account. */
export async function assertKnownOnX({ prisma }: Db, ownerId: string): Promise<void> {
  const { xHandle } = await prisma.owner.findUniqueOrThrow({ where: { id: ownerId } });
  if (!xHandle && (await prisma.post.count({ where: { ownerId, authorChecked: true } })) === 0)
    refuse('method_unavailable');
}
