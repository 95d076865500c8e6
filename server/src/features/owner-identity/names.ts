import type { XClient } from '../../outbound/x/client.ts';
import type { Db, Owner, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';
import { sameXHandle } from '../posts/check-post.ts';

// X handles are renamed and recycled, and oEmbed gives no user id. What does stay with a person is a post: its
// author today is what they are called today.

const POSTS_CONSULTED = 20;

export type TodaysName = { name: string } | { name: null; because: 'gone' | 'silent' };

export type OwnerName = { xHandle: string } | { name: string } | { team: string };

export function nameKeyOf(owner: OwnerName): string {
  if ('team' in owner) return `team:${owner.team}`;
  return ('xHandle' in owner ? `x:${owner.xHandle}` : `name:${owner.name.trim()}`).normalize().toLowerCase();
}

/** The operator's name for an owner who has no X handle. */
export function givenName({ nameKey }: Pick<Owner, 'nameKey'>): string | null {
  return nameKey.startsWith('name:') ? nameKey.slice('name:'.length) : null;
}

export function ownersNamed(db: Db, nameKey: string): Promise<Owner[]> {
  return db.prisma.owner.findMany({ where: { nameKey }, orderBy: { id: 'asc' } });
}

export async function todaysName(db: Db, x: XClient, owner: Owner): Promise<TodaysName> {
  const posts = await db.prisma.post.findMany({
    where: { ownerId: owner.id },
    orderBy: { acceptedAt: 'desc' },
    take: POSTS_CONSULTED,
  });
  let because: 'gone' | 'silent' = 'gone';
  // One post nearly always settles it. The rest are asked together, so that a slow X costs two waits at most.
  for (const group of [posts.slice(0, 1), posts.slice(1)]) {
    const readings = await Promise.all(group.map(async (post) => ({ post, reading: await x.readPost(post.id) })));
    for (const { post, reading } of readings) {
      if (reading.outcome === 'silent') because = 'silent';
      // A post that the operator took on trust may be anybody's, so it can confirm a name but never change one.
      if (reading.outcome === 'found' && (post.authorChecked || sameXHandle(owner.xHandle, reading.author))) {
        return { name: reading.author };
      }
    }
  }
  return { name: null, because };
}

export async function followRename(tx: Tx, owner: Owner, xHandle: string): Promise<void> {
  if (owner.xHandle === xHandle) return;
  await tx.prisma.owner.update({ where: { id: owner.id }, data: { xHandle, nameKey: nameKeyOf({ xHandle }) } });
  await ownerChanged(tx, owner.id);
  await recordEvent(tx, { type: 'owner.renamed', actor: 'vrai', ownerId: owner.id });
}
