import { type ListedOwner, toTimestamp, type UntrustedText } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { parseXHandle } from '../../outbound/x/post-link.ts';
import type { Db, Prisma } from '../../storage/db.ts';
import { givenName, nameKeyOf } from '../owner-identity/names.ts';

export const listOwnersWithoutAgents: Handler<'listOwnersWithoutAgents'> = async ({ store }, { query }) => {
  const { name, all, limit, cursor } = query;
  const where = {
    id: { gt: readCursor('owners', cursor) },
    nameKey: name ? { in: keysFor(name) } : undefined,
    ...(!all && { agents: { none: {} }, team: null }),
  };
  const owners = await readOwners(store.read, where, limit);
  const ids = owners.map(({ owner_id: id }) => id);
  return { owners, next_cursor: nextCursor('owners', ids, limit) };
};

/** A typed name may be of any of the three kinds. */
function keysFor(name: string): string[] {
  return [{ name }, { xHandle: parseXHandle(name) ?? name }, { team: name.trim().toLowerCase() }].map(nameKeyOf);
}

export async function readOwners({ prisma }: Db, where: Prisma.OwnerWhereInput, take?: number): Promise<ListedOwner[]> {
  const owners = await prisma.owner.findMany({ where, include: { team: true }, orderBy: { id: 'asc' }, take });
  // Prisma's own `_count` would count the agents of every owner.
  const groups = await prisma.agent.groupBy({
    by: ['ownerId'],
    where: { ownerId: { in: owners.map(({ id }) => id) } },
    _count: true,
  });
  const counts = indexBy(groups, 'ownerId');
  return owners.map((owner) => ({
    owner_id: owner.id,
    owner_x: owner.xHandle,
    untrusted_name: givenName(owner) as UntrustedText | null,
    created_at: toTimestamp(owner.createdAt),
    team: owner.team?.name ?? null,
    vouched: owner.isVouched,
    agent_count: counts.get(owner.id)?._count ?? 0,
  }));
}
