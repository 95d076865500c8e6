import { MINUTE_S, type SignInLink, toTimestamp } from '@vrai/sdk';
import { requireOwnerId } from '../../access/agents.ts';
import { writeAsAgent } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Agent, Session, Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordEvent } from '../audit/events.ts';
import { requireTeam } from '../owner-identity/teams.ts';
import { startSession } from './sessions.ts';

const LIFETIME_S = 15 * MINUTE_S;

export const createOwnerLink: Handler<'createOwnerLink'> = (context, call) =>
  writeAsAgent(context, call, (tx, agent) => issueLink(context, tx, agent, 'agent'));

export const createRecoveryLink: Handler<'createRecoveryLink'> = (context, { params }) =>
  context.store.write(async (tx) => issueLink(context, tx, await requireAgent(tx, params.agent), 'operator'));

export const createTeamLink: Handler<'createTeamLink'> = (context, { params }) =>
  context.store.write(async (tx) => {
    const { ownerId } = await requireTeam(tx, params.team);
    assertNoProvider(context);
    await recordEvent(tx, { type: 'owner.link_created', actor: 'operator', ownerId });
    return newLink(context, tx, ownerId, null);
  });

export const signInWithLink: Handler<'signInWithLink'> = (context, call) =>
  context.store.write(async (tx) => {
    const where = { secretHash: context.keyring.hash('owner-link', call.body.secret) };
    const link = await tx.prisma.ownerLink.findUnique({ where });
    if (!link || tx.now >= link.expiresAt) throw new Refusal('link_expired');
    await tx.prisma.ownerLink.delete({ where });
    return startSession(context, tx, call, { ownerId: link.ownerId, agentId: link.agentId, by: 'link' });
  });

/** Ends the agent's owner links, and the sessions that came from them, but for the one that is `spared`. */
export async function endLinkAccess(tx: Tx, agentId: string, spared?: Session): Promise<void> {
  await tx.prisma.ownerLink.deleteMany({ where: { agentId } });
  await tx.prisma.session.deleteMany({ where: { agentId, tokenHash: { not: spared?.tokenHash } } });
}

async function issueLink(context: Context, tx: Tx, agent: Agent, actor: 'agent' | 'operator'): Promise<SignInLink> {
  if (actor === 'operator' && agent.team) assertNoProvider(context);
  const link = await newLink(context, tx, requireOwnerId(agent), actor === 'agent' ? agent.id : null);
  await recordEvent(tx, { type: 'owner.link_created', actor, agent });
  return link;
}

async function newLink(
  { keyring, publicUrl }: Context,
  tx: Tx,
  ownerId: string,
  agentId: string | null,
): Promise<SignInLink> {
  const secret = newToken();
  const expiresAt = tx.now + LIFETIME_S;
  await tx.prisma.ownerLink.create({
    data: { secretHash: keyring.hash('owner-link', secret), ownerId, agentId, expiresAt },
  });
  return { url: `${publicUrl}/owner#${secret}`, expires_at: toTimestamp(expiresAt) };
}

/** Where people can sign in as themselves, nobody acts for a team without a name. */
function assertNoProvider({ settings }: Context): void {
  if (settings.VRAI_OIDC_ISSUER) throw new Refusal('method_unavailable');
}
