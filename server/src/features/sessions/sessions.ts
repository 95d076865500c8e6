import { DAY_S, HOUR_S, MINUTE_S, type Session as SessionView, toTimestamp } from '@vrai/sdk';
import { isStrong, sessionHashOf } from '../../access/credentials.ts';
import { assertNotATeam } from '../../access/teams.ts';
import type { AnyCall, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import type { Session, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';

export const STRONG_FOR_S = 30 * MINUTE_S;
export const MEMBER_LIFETIME_S = 12 * HOUR_S;
const LIFETIME_S = { link: DAY_S, github: 7 * DAY_S, wallet: 7 * DAY_S, recovery: 7 * DAY_S };

interface SignIn {
  ownerId: string;
  by: keyof typeof LIFETIME_S;
  /** Set when the sign-in rests on one agent's key alone. It then covers only that agent, and is not strong. */
  agentId?: string | null;
}

/** Starts a session in place of the browser's present one. */
export async function startSession(
  context: Context,
  tx: Tx,
  call: AnyCall,
  { ownerId, by, agentId = null }: SignIn,
): Promise<SessionView> {
  if (by !== 'link') await assertNotATeam(tx, ownerId);
  const isMember = !agentId && (await tx.prisma.team.count({ where: { ownerId } })) > 0;
  const lifetimeS = isMember ? MEMBER_LIFETIME_S : LIFETIME_S[by];
  await endBrowsersSession(context, tx, call);
  const token = newToken();
  const session = await tx.prisma.session.create({
    data: {
      tokenHash: context.keyring.hash('session', token),
      ownerId,
      agentId,
      expiresAt: tx.now + lifetimeS,
      strongUntil: agentId ? null : tx.now + STRONG_FOR_S,
    },
  });
  await recordEvent(tx, { type: 'owner.signed_in', actor: 'owner', ownerId, reason: by });
  call.cookies.set('vrai_session', token, lifetimeS);
  return sessionView(session, tx.now);
}

export function sessionView(session: Pick<Session, 'agentId' | 'expiresAt' | 'strongUntil'>, now: number): SessionView {
  return {
    scope: session.agentId ? 'one_agent' : 'all_agents',
    expires_at: toTimestamp(session.expiresAt),
    strong_until: toTimestamp(isStrong(session, now) ? session.strongUntil : null),
  };
}

export const signOut: Handler<'signOut'> = async (context, call) => {
  await context.store.writeKeepingCache((tx) => endBrowsersSession(context, tx, call));
  call.cookies.clear('vrai_session');
};

export async function endBrowsersSession(context: Context, { prisma }: Tx, call: AnyCall): Promise<void> {
  const where = { tokenHash: sessionHashOf(context, call) };
  await prisma.session.deleteMany({ where });
  await prisma.staffSession.deleteMany({ where });
}
