import { coveredAgent } from '../../access/agents.ts';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler, OwnerCall } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Agent, Session, Tx } from '../../storage/db.ts';
import { removeAgent } from '../agents/deletion.ts';
import { issueKey } from '../agents/keys.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { type Actor, recordEvent } from '../audit/events.ts';
import { ensureClaim } from '../claims/claim-book.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { endLinkAccess } from '../sessions/links.ts';
import { voidTokens } from '../shield/revocations.ts';

export function changeOwnAgent<Result>(
  context: Context,
  call: OwnerCall & { params: { agent_id: string } },
  change: (tx: Tx, agent: Agent) => Promise<Result>,
): Promise<Result> {
  return writeAsOwner(context, call, async (tx, session) =>
    change(tx, await coveredAgent(tx, { kind: 'ownerSession', session }, call.params.agent_id)),
  );
}

export const releaseAgent: Handler<'releaseAgent'> = (context, call) =>
  changeOwnAgent(context, call, async (tx, agent) => {
    assertNotSuspended(agent);
    await outliveLastAgent(tx, call.viewer.session);
    await release(tx, agent);
  });

/** Ends all that ties an agent to its present owner, short of naming another. */
export async function partFromOwner(tx: Tx, agent: Agent, actor: Actor): Promise<void> {
  const agentId = agent.id;
  await endLinkAccess(tx, agentId);
  await voidTokens(tx, agent);
  const { count: tokens } = await tx.prisma.proof.deleteMany({ where: { agentId } });
  if (tokens > 0) await recordAndAlert(tx, { type: 'proof.removed', actor, agent, data: { proof: 'erc8004' } });
  await tx.prisma.delivery.deleteMany({ where: { ownerId: agent.ownerId as string, agentId } });
  await tx.prisma.agent.update({ where: { id: agentId }, data: { overdueAt: null, keyReleasedAt: tx.now } });
}

export async function release(tx: Tx, agent: Agent): Promise<void> {
  const agentId = agent.id;
  await partFromOwner(tx, agent, 'owner');
  const released = await tx.prisma.agent.update({
    where: { id: agentId },
    // The next owner would not know of a pause that keeps their alarm off.
    data: { ownerId: null, claimedAt: null, unclaimedSince: tx.now, pausedAt: null, pausedUntil: null },
  });
  await tx.prisma.cardRevision.updateMany({
    where: { agentId, status: 'private', keptFor: null },
    data: { keptFor: agent.ownerId },
  });
  await agentsChanged(tx, [agentId]);
  await recordAndAlert(tx, { type: 'agent.released', actor: 'owner', agent });
  await recordLoss(tx, 'owner.agent_released', agent);
  await ensureClaim(tx, released);
}

export const deleteAgent: Handler<'deleteAgent'> = (context, call) =>
  changeOwnAgent(context, call, async (tx, agent) => {
    assertNotSuspended(agent);
    await outliveLastAgent(tx, call.viewer.session);
    await removeAgent(tx, agent, 'owner');
    await recordLoss(tx, 'owner.agent_deleted', agent);
  });

export const revokeKeys: Handler<'revokeKeys'> = (context, call) =>
  changeOwnAgent(context, call, (tx, agent) => endKeys(tx, agent, null));

export const replaceKey: Handler<'replaceKey'> = async (context, call) => {
  const { apiKey, keyHash } = issueKey(context);
  // The session that asks has given a strong proof, and needs to ask again if this answer is lost.
  await changeOwnAgent(context, call, (tx, agent) => endKeys(tx, agent, keyHash, { spared: call.viewer.session }));
  return { api_key: apiKey };
};

/** Leaves a thief nothing: no key, no grace period, no repeatable rotation, no link and no session from one. */
export async function endKeys(
  tx: Tx,
  agent: Agent,
  keyHash: string | null,
  { spared, actor = 'owner' }: { spared?: Session; actor?: Actor } = {},
): Promise<void> {
  await tx.prisma.agent.update({
    where: { id: agent.id },
    data: {
      keyHash,
      keyIssuedAt: keyHash ? tx.now : null,
      keyEpoch: agent.keyEpoch + 1,
      previousKeyHash: null,
      previousKeyEndsAt: null,
      retryHash: null,
      keyReleasedAt: null,
    },
  });
  await endLinkAccess(tx, agent.id, spared);
  await voidTokens(tx, agent);
  await recordAndAlert(tx, { type: keyHash ? 'key.replaced' : 'key.revoked', actor, agent });
}

/** A session over one agent would end with it, just when its owner can at last delete their record. */
async function outliveLastAgent({ prisma }: Tx, { ownerId, tokenHash }: Session): Promise<void> {
  if ((await prisma.agent.count({ where: { ownerId } })) > 1) return;
  await prisma.session.updateMany({ where: { tokenHash }, data: { agentId: null } });
}

/** An agent takes its log along, so the owner's own log has to show where it went. */
function recordLoss(tx: Tx, type: 'owner.agent_released' | 'owner.agent_deleted', agent: Agent): Promise<void> {
  const data = { agent_id: agent.id, handle: agent.handle };
  return recordEvent(tx, { type, actor: 'owner', ownerId: agent.ownerId as string, data });
}

/** Either would let an owner shed a suspension. */
function assertNotSuspended(agent: Agent): void {
  if (agent.suspendedFor) throw new Refusal('agent_suspended');
}
