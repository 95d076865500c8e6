import { DAY_S, MINUTE_S, type Recovery as RecoveryView, type TurnDown, toTimestamp } from '@vrai/sdk';
import { endOfWait } from '@vrai/sdk/internal';
import { writeAsOwner } from '../../access/credentials.ts';
import { assertNotATeam } from '../../access/teams.ts';
import type { AnyCall, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newStepUpCode, newToken } from '../../core/ids.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Db, Recovery, Tx } from '../../storage/db.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { recordEvent } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';
import {
  acceptApprovalPost,
  checkApprovalPost,
  requireX,
  STEP_UP_CODE_LIFETIME_S,
} from '../owner-identity/approval-post.ts';
import { keepPost, postWasUsed, submittedPost } from '../posts/check-post.ts';
import { stepUpSentence } from '../posts/sentences.ts';
import { startSession } from '../sessions/sessions.ts';
import { readWindows } from '../windows/declared.ts';
import { assertKnownOnX, ownerToRecover } from './owner-to-recover.ts';
import { endRecoveries, readyAt, stateOfRecovery, waitingRecoveries } from './wait.ts';

/** From an accepted post until the recovery lapses unused. */
const LIFETIME_S = 14 * DAY_S;
/** With room for the windows that lengthen a recovery. */
const COOKIE_LIFETIME_S = 90 * DAY_S;
const REPEATABLE_FOR_S = 10 * MINUTE_S;

export const startRecovery: Handler<'startRecovery'> = async (context, call) => {
  requireX(context);
  return context.store.writeKeepingCache(async (tx) => {
    const ownerId = await ownerToRecover(tx, call.body);
    await assertNotATeam(tx, ownerId);
    await assertKnownOnX(tx, ownerId);
    // A new cookie would throw away the hours that this browser has already waited.
    const earlier = await findBrowsersRecovery(context, tx, call, tx.now);
    if (earlier?.ownerId === ownerId && earlier.state !== 'open') return view(tx, earlier, tx.now);

    const token = newToken();
    const recovery = await tx.prisma.recovery.create({
      data: {
        id: tx.newId('rec'),
        browserHash: context.keyring.hash('recovery', token),
        ownerId,
        code: newStepUpCode(),
        state: 'open',
        since: tx.now,
        expiresAt: tx.now + STEP_UP_CODE_LIFETIME_S,
      },
    });
    call.cookies.set('vrai_recovery', token, COOKIE_LIFETIME_S);
    return view(tx, recovery, tx.now);
  });
};

export const getRecovery: Handler<'getRecovery'> = async (context, call) =>
  view(context.store.read, await browsersRecovery(context, context.store.read, call, call.now), call.now);

export const verifyRecovery: Handler<'verifyRecovery'> = async (context, call) => {
  requireX(context);
  const { read } = context.store;
  const post = submittedPost(call.body);
  const asked = await browsersRecovery(context, read, call, call.now);
  if (asked.state !== 'open') return view(read, asked, call.now);

  const { ownerId, code, since: issuedAt } = asked;
  const check = await checkApprovalPost(context, post, { ownerId, code, issuedAt });
  if (check.turnDown) return view(read, asked, call.now, check.turnDown);

  return context.store.write(async (tx) => {
    const latest = await browsersRecovery(context, tx, call, tx.now);
    if (latest.state !== 'open') return view(tx, latest, tx.now);
    if (await postWasUsed(tx, post.id)) return view(tx, latest, tx.now, 'post_reused');
    const recovery = await tx.prisma.recovery.update({
      where: { id: latest.id },
      data: {
        state: check.confirmed ? 'pending' : 'in_review',
        since: tx.now,
        expiresAt: endOfWait(tx.now, LIFETIME_S, await readWindows(tx)),
        postId: post.id,
        xHandle: check.author,
      },
    });
    if (check.confirmed) await acceptApprovalPost(tx, ownerId, post.id, check.author);
    await ownerChanged(tx, ownerId);
    await recordAndAlert(tx, {
      type: 'recovery.started',
      actor: 'vrai',
      ownerId,
      reason: check.confirmed ? undefined : 'owner_unconfirmed',
    });
    return view(tx, recovery, tx.now);
  });
};

export const completeRecovery: Handler<'completeRecovery'> = (context, call) =>
  context.store.write(async (tx) => {
    const recovery = await browsersRecovery(context, tx, call, tx.now);
    if (stateOfRecovery(recovery, await readWindows(tx), tx.now) !== 'ready') throw new Refusal('recovery_not_ready');
    if (recovery.state !== 'completed') await takeOver(tx, recovery);
    call.cookies.clear('vrai_recovery');
    return startSession(context, tx, call, { ownerId: recovery.ownerId, by: 'recovery' });
  });

async function takeOver(tx: Tx, recovery: Recovery): Promise<void> {
  const { ownerId } = recovery;
  // Only now: an approval can be taken back, and a kept post would vouch for its author's next try.
  await keepPost(tx, recovery.postId as string, ownerId, true);
  // Whoever made the recovery necessary may still be signed in, or be waiting for a recovery of their own.
  await tx.prisma.recovery.deleteMany({ where: { ownerId } });
  await tx.prisma.session.deleteMany({ where: { ownerId } });
  await tx.prisma.ownerLink.deleteMany({ where: { ownerId } });
  // A browser that misses this answer keeps its cookie, and must not have to wait another day. The id is new, so that
  // a restore sees the waiting recovery as ended.
  await tx.prisma.recovery.create({
    data: { ...recovery, id: tx.newId('rec'), state: 'completed', since: tx.now, expiresAt: tx.now + REPEATABLE_FOR_S },
  });
  await ownerChanged(tx, ownerId);
  await recordEvent(tx, { type: 'recovery.completed', actor: 'owner', ownerId });
}

export const cancelRecovery: Handler<'cancelRecovery'> = (context, call) =>
  writeAsOwner(context, call, async (tx, { ownerId }) => {
    const waiting = await waitingRecoveries(tx, [ownerId], tx.now);
    await endRecoveries(tx, { ownerId });
    if (waiting.length > 0) await recordEvent(tx, { type: 'recovery.cancelled', actor: 'owner', ownerId });
  });

async function findBrowsersRecovery(
  { keyring }: Context,
  db: Db,
  { cookies }: AnyCall,
  now: number,
): Promise<Recovery | null> {
  const browserHash = keyring.hash('recovery', cookies.get('vrai_recovery') ?? '');
  const recovery = await db.prisma.recovery.findUnique({ where: { browserHash, expiresAt: { gt: now } } });
  // A window moves `expiresAt`, but must not keep a used recovery open.
  return recovery?.state === 'completed' && now >= recovery.since + REPEATABLE_FOR_S ? null : recovery;
}

async function browsersRecovery(context: Context, db: Db, call: AnyCall, now: number): Promise<Recovery> {
  return (await findBrowsersRecovery(context, db, call, now)) ?? refuse('link_expired');
}

async function view(db: Db, recovery: Recovery, now: number, reason: TurnDown | null = null): Promise<RecoveryView> {
  const windows = await readWindows(db);
  return {
    state: stateOfRecovery(recovery, windows, now),
    reason,
    code: recovery.code,
    post_text: stepUpSentence(recovery.code),
    expires_at: toTimestamp(recovery.expiresAt),
    ready_at: toTimestamp(readyAt(recovery, windows)),
  };
}
