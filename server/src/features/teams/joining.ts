import { isClaimed } from '../../access/agents.ts';
import { actorIdOf, actorOf, isOperator, type Viewer } from '../../access/viewer.ts';
import type { Handler } from '../../call.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Agent, Tx } from '../../storage/db.ts';
import { answerWasLost, issueKey, reissueKey, retryHashOf } from '../agents/keys.ts';
import { newAgent } from '../agents/new-agent.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import { recordEvent } from '../audit/events.ts';
import { isReserved, needsReview } from '../claims/handles.ts';
import { claimBehind, liveClaim } from '../claims/links.ts';
import { complete } from '../claims/outcomes.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { moderate } from '../operator/moderation.ts';
import { requireTeam, teamWithRoom } from '../owner-identity/teams.ts';
import { partFromOwner } from '../owners/manage-agents.ts';
import { profileUrl } from '../views/agent.ts';

// The three ways in which an agent comes to a team.

export const enroll: Handler<'enroll'> = async (context, { params, headers, body, viewer }) => {
  const { handle } = body;
  if (isReserved(handle)) throw new Refusal('handle_unavailable');
  assertMayTake(viewer, handle);
  // Only the same caller can repeat the request, since the repeat gets a key.
  const sameRequest = [params.team, actorIdOf(viewer) ?? viewer.kind, ...Object.entries(body).sort()];
  const retryHash = retryHashOf(context, headers['Idempotency-Key'], sameRequest);

  const { id, apiKey } = await context.store.write(async (tx) => {
    const { prisma, now } = tx;
    await requireTeam(tx, params.team);
    const existing = await prisma.agent.findUnique({ where: { handle } });
    if (existing?.team === params.team && answerWasLost(existing, retryHash, now)) {
      return { id: existing.id, apiKey: await reissueKey(context, tx, existing) };
    }
    if (existing || (await prisma.heldHandle.count({ where: { handle, endsAt: { gt: now } } }))) {
      throw new Refusal('handle_unavailable');
    }
    const { name: team, ownerId } = await teamWithRoom(tx, params.team);
    const { apiKey, keyHash } = issueKey(context);
    const claimed = { ownerId, claimedAt: now, firstClaimedAt: now, unclaimedSince: null };
    const agent = { ...newAgent(tx, body, { keyHash, retryHash }), ...claimed };
    await prisma.agent.createMany({ data: agent });
    await agentsChanged(tx, [agent.id]);
    await scheduleOverdueCheck(tx, [agent.id]);
    await recordEvent(tx, {
      type: 'agent.enrolled',
      actor: actorOf(viewer),
      agent: { ...agent, team },
      data: { team },
    });
    return { id: agent.id, apiKey };
  });
  return { agent_id: id, handle, api_key: apiKey, profile_url: profileUrl(context, body) };
};

export const claimForTeam: Handler<'claimForTeam'> = async (context, { params, body, viewer, now }) => {
  const { code } = await claimBehind(context, body.secret, now);
  return context.store.write(async (tx) => {
    const claim = await liveClaim(tx, code, tx.now);
    if (claim.agent.suspendedFor) throw new Refusal('agent_suspended');
    assertMayTake(viewer, claim.agent.handle);
    return complete(context, tx, claim, { owner: { team: params.team }, post: null, actor: actorOf(viewer) });
  });
};

export const moveAgent: Handler<'moveAgent'> = (context, { params, body }) =>
  moderate(context, params.agent, async (tx, agent) => {
    if (!isClaimed(agent)) throw new Refusal('not_claimed');
    if (agent.team === body.team) return;
    const { name: team, ownerId } = await teamWithRoom(tx, body.team);
    await handOver(tx, agent, ownerId);
    await recordEvent(tx, {
      type: 'agent.moved',
      actor: 'operator',
      agent: { ...agent, ownerId, team },
      data: { team },
    });
    // The agent takes its log along, so its former owner's has to show where it went.
    const data = { agent_id: agent.id, handle: agent.handle, team };
    await recordEvent(tx, { type: 'owner.agent_released', actor: 'operator', ownerId: agent.ownerId as string, data });
  });

export async function handOver(tx: Tx, agent: Agent, ownerId: string): Promise<void> {
  await partFromOwner(tx, agent, 'operator');
  await tx.prisma.agent.update({ where: { id: agent.id }, data: { ownerId } });
  await agentsChanged(tx, [agent.id]);
  await scheduleOverdueCheck(tx, [agent.id]);
}

function assertMayTake(viewer: Viewer, handle: string): void {
  if (needsReview(handle) && !isOperator(viewer)) throw new Refusal('handle_flagged');
}
