import type { PostRequest, ReviewReason, TurnDown } from '@vrai/sdk';
import { invalidField } from '../../core/refusal.ts';
import type { XClient } from '../../outbound/x/client.ts';
import { parseXHandle, postIdFromLink, postTime } from '../../outbound/x/post-link.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { holdsCode, holdsSentence, holdsStepUpCode } from './sentences.ts';

/** Allows for X's clock being a little behind ours. */
const CLOCK_ALLOWANCE_S = 60;
/** X cuts near 280 characters, but counts those of some scripts twice. */
const SHORTEST_CUT_POST = 170;

export interface SubmittedPost {
  id: string;
  typedHandle: string;
}

export interface ExpectedPost {
  code: string;
  sentence: string;
  issuedAt: number;
}

export type PostCheck =
  | { turnDown: TurnDown }
  /** `author` is set once X has confirmed it; `doubt` when a machine cannot be sure that the post is right. */
  | { turnDown?: undefined; author: string | null; doubt: ReviewReason | null; showsCode?: boolean };

export function submittedPost(body: PostRequest): SubmittedPost {
  const id = postIdFromLink(body.post_url);
  const typedHandle = parseXHandle(body.x_handle);
  if (!id) throw invalidField('post_url');
  if (!typedHandle) throw invalidField('x_handle');
  return { id, typedHandle };
}

export function sameXHandle(a: string | null, b: string): boolean {
  return a?.toLowerCase() === b.toLowerCase();
}

/** Calls X, so it runs outside any transaction. The one that commits must ask `postWasUsed` again. */
export async function checkPost(db: Db, x: XClient, post: SubmittedPost, expected: ExpectedPost): Promise<PostCheck> {
  if (await postWasUsed(db, post.id)) return { turnDown: 'post_reused' };
  if (postTime(post.id) < expected.issuedAt - CLOCK_ALLOWANCE_S) return { turnDown: 'post_too_old' };

  const reading = await x.readPost(post.id);
  if (reading.outcome === 'silent') return { author: null, doubt: 'x_silent' };
  if (reading.outcome === 'not_found') return { turnDown: 'post_not_found' };
  if (!sameXHandle(reading.author, post.typedHandle)) return { turnDown: 'author_mismatch' };
  if (reading.outcome === 'mismatched') return { author: null, doubt: 'embed_mismatch' };

  const { author, text, cutShort } = reading;
  // Otherwise one post, asked for as a harmless claim, could also approve a takeover.
  if (holdsStepUpCode(text.replaceAll(expected.code, ''))) return { turnDown: 'code_not_found' };
  const showsCode = holdsCode(text, expected.code);
  // A short post can end in an ellipsis of its author's own, and then nothing is missing.
  if (cutShort && (text.length >= SHORTEST_CUT_POST || !showsCode))
    return { author, showsCode, doubt: 'post_cut_short' };
  if (!showsCode) return { turnDown: 'code_not_found' };
  return { author, showsCode, doubt: holdsSentence(text, expected.sentence) ? null : 'sentence_missing' };
}

export async function postWasUsed(db: Db, id: string): Promise<boolean> {
  return (await db.prisma.post.count({ where: { id } })) > 0;
}

export async function keepPost(tx: Tx, id: string, ownerId: string, authorChecked: boolean): Promise<void> {
  await tx.prisma.post.upsert({
    where: { id },
    create: { id, ownerId, authorChecked, acceptedAt: tx.now },
    update: {},
  });
}
