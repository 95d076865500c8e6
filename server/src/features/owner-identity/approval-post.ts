import { MINUTE_S, type TurnDown } from '@vrai/sdk';
import type { Context } from '../../context.ts';
import { refuse, unavailable } from '../../core/refusal.ts';
import type { XClient } from '../../outbound/x/client.ts';
import type { Tx } from '../../storage/db.ts';
import { checkPost, keepPost, type SubmittedPost, sameXHandle } from '../posts/check-post.ts';
import { stepUpSentence } from '../posts/sentences.ts';
import { followRename, todaysName } from './names.ts';

export const STEP_UP_CODE_LIFETIME_S = 30 * MINUTE_S;

export type ApprovalCheck =
  | { turnDown: TurnDown }
  /** Not `confirmed` when the author has the owner's name, but no earlier post is left to show it is the same person. */
  | { turnDown?: undefined; author: string; confirmed: boolean };

export function requireX({ x }: Context): XClient {
  return x ?? refuse('method_unavailable');
}

/** Checks that an owner posted the step-up sentence, for a step-up or a recovery. */
export async function checkApprovalPost(
  context: Context,
  post: SubmittedPost,
  { ownerId, code, issuedAt }: { ownerId: string; code: string; issuedAt: number },
): Promise<ApprovalCheck> {
  const x = requireX(context);
  const db = context.store.read;
  const check = await checkPost(db, x, post, { code, issuedAt, sentence: stepUpSentence(code) });
  if (check.turnDown) return check;
  if (check.doubt === 'x_silent') throw unavailable();
  // Nobody reviews these, so a doubt is a no. Posting again costs nothing.
  if (!check.author) return { turnDown: 'author_mismatch' };
  if (check.doubt) return { turnDown: 'code_not_found' };

  const owner = (await db.prisma.owner.findUnique({ where: { id: ownerId } })) ?? refuse('link_expired');
  const today = await todaysName(db, x, owner);
  if (today.name === null && today.because === 'silent') throw unavailable();
  if (!sameXHandle(today.name ?? owner.xHandle, check.author)) return { turnDown: 'author_mismatch' };
  return { author: check.author, confirmed: today.name !== null };
}

/** Not before the author is known to be the owner: a kept post vouches for its author from then on. */
export async function acceptApprovalPost(tx: Tx, ownerId: string, postId: string, author: string): Promise<void> {
  await keepPost(tx, postId, ownerId, true);
  await followRename(tx, await tx.prisma.owner.findUniqueOrThrow({ where: { id: ownerId } }), author);
}
