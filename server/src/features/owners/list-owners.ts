import { toTimestamp, type UntrustedText } from '@vrai/sdk';
import type { Handler } from '../../call.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import { parseXHandle } from '../../outbound/x/post-link.ts';
import { givenName, nameKeyOf } from '../owner-identity/names.ts';

export const listOwnersWithoutAgents: Handler<'listOwnersWithoutAgents'> = async ({ store }, { query }) => {
  const { name, limit, cursor } = query;
  const keys = name && [nameKeyOf({ name }), nameKeyOf({ xHandle: parseXHandle(name) ?? name })];
  const owners = await store.read.prisma.owner.findMany({
    where: {
      id: { gt: readCursor('owners', cursor) },
      nameKey: keys ? { in: keys } : undefined,
      agents: { none: {} },
      team: null,
    },
    orderBy: { id: 'asc' },
    take: limit,
  });
  return {
    owners: owners.map((owner) => ({
      owner_id: owner.id,
      owner_x: owner.xHandle,
      untrusted_name: givenName(owner) as UntrustedText | null,
      created_at: toTimestamp(owner.createdAt),
    })),
    next_cursor: nextCursor(
      'owners',
      owners.map(({ id }) => id),
      limit,
    ),
  };
};
