import type { ReviewReason } from '@vrai/sdk';
import type { XClient } from '../../outbound/x/client.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { followRename, nameKeyOf, ownersNamed, type TodaysName, todaysName } from '../owner-identity/names.ts';
import { sameXHandle } from '../posts/check-post.ts';

/** What each owner who is on record under the author's name is called today. */
export async function examineNamesakes(db: Db, x: XClient, author: string): Promise<Map<string, TodaysName>> {
  const owners = await ownersNamed(db, nameKeyOf({ xHandle: author }));
  return new Map(await Promise.all(owners.map(async (owner) => [owner.id, await todaysName(db, x, owner)] as const)));
}

/** Moves renamed owners off the author's name. Gives a reason for review if the one who keeps it may be someone else. */
export async function settleNamesakes(
  tx: Tx,
  author: string,
  examined: Map<string, TodaysName>,
): Promise<ReviewReason | null> {
  for (const owner of await ownersNamed(tx, nameKeyOf({ xHandle: author }))) {
    // An owner who was not examined got the name in the seconds since.
    const today = examined.get(owner.id) ?? { name: author };
    if (today.name === null) return today.because === 'silent' ? 'x_silent' : 'owner_unconfirmed';
    await followRename(tx, owner, today.name);
    if (sameXHandle(today.name, author)) return null;
  }
  return null;
}
