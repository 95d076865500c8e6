import { DAY_S, MINUTE_S, type SignInProblem } from '@vrai/sdk';
import { type Membership, membershipOf } from '../../access/membership.ts';
import type { AnyCall, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { refuse } from '../../core/refusal.ts';
import { type Identity, type OidcClient, problemOf } from '../../outbound/oidc.ts';
import type { Person, Tx } from '../../storage/db.ts';
import { recordEvent } from '../audit/events.ts';
import { endBrowsersSession, MEMBER_LIFETIME_S, STRONG_FOR_S } from '../sessions/sessions.ts';
import { revoke, workingTokens } from '../teams/tokens.ts';
import { noteRefusedAccount, resumeFlow, startFlow, statedReturnTo } from './flow.ts';

const SIGN_IN_PAGE = '/owner';
/** How old the person's sign-in at the provider may be. */
const MAX_AGE_S = { usual: 365 * DAY_S, strong: 5 * MINUTE_S };

// A person's browser lands on both of these, so a problem is told to the sign-in page instead of answered as JSON.

export const startStaffSignIn: Handler<'startStaffSignIn'> = async (context, call) => {
  const { return_to: returnTo = SIGN_IN_PAGE, strong: needsStrong = false } = call.query;
  const provider = requireProvider(context);
  const flow = startFlow(context, call, { returnTo, needsStrong });
  const maxAgeS = needsStrong ? MAX_AGE_S.strong : MAX_AGE_S.usual;
  try {
    return { location: await provider.authorizeUrl(flow, maxAgeS, { askWho: flow.wasRefused }) };
  } catch (error) {
    return toSignInPage(context, loggedProblem(context, error), returnTo);
  }
};

export const finishStaffSignIn: Handler<'finishStaffSignIn'> = async (context, call) => {
  const provider = requireProvider(context);
  const flow = resumeFlow(context, call, call.query.state);
  if (!flow) return toSignInPage(context, 'expired', statedReturnTo(call.query.state));
  const identity = await provider
    .identify(flow, new URLSearchParams(call.query))
    .catch((error) => loggedProblem(context, error));
  if (typeof identity === 'string') return toSignInPage(context, identity, flow.returnTo);

  const problem = await context.store.write(async (tx): Promise<SignInProblem | undefined> => {
    const person = await admit(context, tx, identity);
    if (!person) {
      noteRefusedAccount(call);
      return identity.email && !identity.isEmailVerified ? 'email_unverified' : 'no_team';
    }
    const strongUntil = Math.min(identity.authTime ?? 0, tx.now) + STRONG_FOR_S;
    await startStaffSession(context, tx, call, person, strongUntil);
    return flow.needsStrong && strongUntil <= tx.now ? 'not_recent' : undefined;
  });
  return problem ? toSignInPage(context, problem, flow.returnTo) : { location: context.publicUrl + flow.returnTo };
};

/** A provider may sign in the whole world, so nothing is kept about a stranger. */
async function admit({ settings }: Context, tx: Tx, identity: Identity): Promise<Person | undefined> {
  const known = { issuer: settings.VRAI_OIDC_ISSUER as string, subject: identity.subject };
  const described = {
    email: (identity.isEmailVerified && identity.email) || null,
    groups: JSON.stringify(identity.groups),
  };
  const membership = await membershipOf(settings, tx, { ...known, ...described });
  const before = await tx.prisma.person.findUnique({ where: { issuer_subject: known } });
  if (before) await revokeForTeamsLeft(tx, before.id, await membershipOf(settings, tx, before), membership);
  if (membership.teams.length === 0 && !membership.isOperator) {
    // What the provider now says of someone who has left also ends their other sessions.
    await tx.prisma.person.updateMany({ where: known, data: described });
    return undefined;
  }
  const update = { ...described, signedInAt: tx.now };
  return tx.prisma.person.upsert({
    where: { issuer_subject: known },
    create: { id: tx.newId('per'), ...known, ...update },
    update,
  });
}

/** A later removal from a list would no longer find this person, so their tokens end now. */
async function revokeForTeamsLeft(tx: Tx, madeBy: string, was: Membership, is: Membership): Promise<void> {
  const covers = ({ teams, isOperator }: Membership, team: string): boolean =>
    isOperator || teams.some(({ name }) => name === team);
  for (const token of await tx.prisma.teamToken.findMany({ where: { madeBy, ...workingTokens(tx.now) } })) {
    if (covers(was, token.teamName) && !covers(is, token.teamName)) await revoke(tx, token, 'vrai');
  }
}

async function startStaffSession(
  context: Context,
  tx: Tx,
  call: AnyCall,
  { id }: Person,
  strongUntil: number,
): Promise<void> {
  await endBrowsersSession(context, tx, call);
  const token = newToken();
  await tx.prisma.staffSession.create({
    data: {
      tokenHash: context.keyring.hash('session', token),
      personId: id,
      expiresAt: tx.now + MEMBER_LIFETIME_S,
      strongUntil,
    },
  });
  await recordEvent({ ...tx, actorId: id }, { type: 'person.signed_in', actor: 'owner', personId: id });
  call.cookies.set('vrai_session', token, MEMBER_LIFETIME_S);
}

function loggedProblem({ log }: Context, error: unknown): SignInProblem {
  const problem = problemOf(error);
  // The error's cause can hold the person's claims, so only its words are logged.
  const { message, cause, error: code } = error as Error & { error?: string };
  log.warn(
    { problem, reason: message, detail: code ?? (cause as Error | undefined)?.message },
    'a staff sign-in failed',
  );
  return problem;
}

function toSignInPage({ publicUrl }: Context, problem: SignInProblem, returnTo = SIGN_IN_PAGE): { location: string } {
  const query = new URLSearchParams({ sign_in: problem, ...(returnTo !== SIGN_IN_PAGE && { return_to: returnTo }) });
  return { location: `${publicUrl}${SIGN_IN_PAGE}?${query}` };
}

function requireProvider({ oidc }: Context): OidcClient {
  return oidc ?? refuse('method_unavailable');
}
