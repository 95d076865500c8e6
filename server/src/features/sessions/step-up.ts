import { type StepUpOutcome, type TurnDown, toTimestamp } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import { assertNotATeam } from '../../access/teams.ts';
import type { Handler } from '../../call.ts';
import { newStepUpCode } from '../../core/ids.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Session } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import {
  acceptApprovalPost,
  checkApprovalPost,
  requireX,
  STEP_UP_CODE_LIFETIME_S,
} from '../owner-identity/approval-post.ts';
import { postWasUsed, submittedPost } from '../posts/check-post.ts';
import { stepUpSentence } from '../posts/sentences.ts';
import { STRONG_FOR_S, sessionView } from './sessions.ts';

export const startStepUp: Handler<'startStepUp'> = async (context, call) => {
  requireX(context);
  return writeAsOwner(context, call, async (tx, session) => {
    await assertNotATeam(tx, session.ownerId);
    // Asking again keeps the code, which the owner may already have posted.
    const { code, issuedAt } = openCode(session, tx.now) ?? { code: newStepUpCode(), issuedAt: tx.now };
    await tx.prisma.session.update({
      where: { tokenHash: session.tokenHash },
      data: { stepUpCode: code, stepUpAt: issuedAt },
    });
    return { code, post_text: stepUpSentence(code), expires_at: toTimestamp(issuedAt + STEP_UP_CODE_LIFETIME_S) };
  });
};

export const verifyStepUp: Handler<'verifyStepUp'> = async (context, call) => {
  requireX(context);
  const post = submittedPost(call.body);
  const asked = openCode(call.viewer.session, call.now);
  if (!asked) throw new Refusal('link_expired');
  const { ownerId, tokenHash } = call.viewer.session;
  const turnedDown = (reason: TurnDown): StepUpOutcome => ({
    state: 'open',
    reason,
    strong_until: sessionView(call.viewer.session, call.now).strong_until,
  });

  // An unconfirmed author is enough here, because getting this session already took a key or a proof.
  const check = await checkApprovalPost(context, post, { ownerId, ...asked });
  if (check.turnDown) return turnedDown(check.turnDown);

  return writeAsOwner(context, call, async (tx, session) => {
    if (await postWasUsed(tx, post.id)) return turnedDown('post_reused');
    if (openCode(session, tx.now)?.code !== asked.code) throw new Refusal('link_expired');
    const strongUntil = tx.now + STRONG_FOR_S;
    await tx.prisma.session.update({ where: { tokenHash }, data: { strongUntil, stepUpCode: null, stepUpAt: null } });
    await acceptApprovalPost(tx, ownerId, post.id, check.author);
    await recordEvent(tx, { type: 'owner.stepped_up', actor: 'owner', ownerId });
    return { state: 'completed', reason: null, strong_until: toTimestamp(strongUntil) };
  });
};

function openCode(
  { stepUpCode: code, stepUpAt: issuedAt }: Session,
  now: number,
): { code: string; issuedAt: number } | null {
  return code && issuedAt && now < issuedAt + STEP_UP_CODE_LIFETIME_S ? { code, issuedAt } : null;
}
