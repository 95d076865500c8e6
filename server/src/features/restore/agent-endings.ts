import { isDeepStrictEqual } from 'node:util';
import type { EventType } from '@vrai/sdk';
import type { Prisma, Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { removeAgent } from '../agents/deletion.ts';
import type { Actor } from '../audit/events.ts';
import { ensureClaim } from '../claims/claim-book.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { release } from '../owners/manage-agents.ts';
import { handOver } from '../teams/joining.ts';
import type { Comparison, Ending } from './comparison.ts';
import type { AgentState } from './snapshot.ts';

const MODERATION: EventType[] = ['agent.suspended', 'agent.reinstated', 'agent.text_hidden', 'agent.text_shown'];

// A server may have run on an older backup meanwhile, so the newer data does not win merely by being different.

export function* agentEndings(comparison: Comparison): Generator<Ending> {
  yield* claimEndings(comparison);
  for (const was of comparison.backup.agents.values()) {
    const { id } = was;
    const is = comparison.newer.agents.get(id);
    const deletion = comparison.happened('agent.deleted', id);
    if (deletion) {
      const { actor, body } = deletion.row;
      const reason = JSON.parse(body).reasonCode ?? undefined;
      yield {
        kind: 'deleted agents',
        apply: async (tx) => removeAgent(tx, await requireAgent(tx, id), actor as Actor, reason),
      };
      continue;
    }
    if (is) {
      yield* moderationEndings(comparison, was, is);
      yield* cardEndings(comparison, id);
    }
    const movedTo = comparison.happened('agent.moved', id) && is?.ownerId;
    if (movedTo && was.ownerId && comparison.backup.owners.has(movedTo))
      yield { kind: 'moved agents', apply: async (tx) => handOver(tx, await requireAgent(tx, id), movedTo) };
    else if (wasReleased(comparison, was, is))
      yield { kind: 'released agents', apply: async (tx) => release(tx, await requireAgent(tx, id)) };
    if (is) yield* keyEndings(was, is);
  }
}

function wasReleased(comparison: Comparison, was: AgentState, is: AgentState | undefined): boolean {
  if (!was.ownerId) return false;
  if (comparison.happened('owner.deleted', was.ownerId)) return true;
  return !!is && is.ownerId !== was.ownerId && (is.claimedAt ?? is.unclaimedSince ?? 0) >= (was.claimedAt ?? 0);
}

function* keyEndings({ id, keys: was }: AgentState, { keys: is }: AgentState): Generator<Ending> {
  const lead = is.keyEpoch - was.keyEpoch || (is.keyIssuedAt ?? 0) - (was.keyIssuedAt ?? 0);
  if (lead < 0 || isDeepStrictEqual(was, is)) return;
  const kind = is.keyHash ? 'replaced or rotated keys' : 'revoked keys';
  yield { kind: is.keyHash === was.keyHash ? undefined : kind, apply: (tx) => change(tx, id, is) };
}

function* moderationEndings(comparison: Comparison, was: AgentState, is: AgentState): Generator<Ending> {
  const { id, moderation } = is;
  if (isDeepStrictEqual(was.moderation, moderation) || !MODERATION.some((type) => comparison.happened(type, id)))
    return;
  const { suspendedFor, suspensions, lastSuspension, textHiddenAt } = moderation;
  if (comparison.happened('agent.suspended', id) ?? comparison.happened('agent.reinstated', id)) {
    const kind = suspendedFor ? 'suspensions' : 'reinstatements';
    yield { kind, apply: (tx) => change(tx, id, { suspendedFor, suspensions, lastSuspension }) };
  }
  if (comparison.happened('agent.text_hidden', id) ?? comparison.happened('agent.text_shown', id)) {
    const kind = textHiddenAt === null ? 'texts shown again' : 'hidden texts';
    yield { kind, apply: (tx) => change(tx, id, { textHiddenAt }) };
  }
}

function* cardEndings(comparison: Comparison, agentId: string): Generator<Ending> {
  const { backup, newer } = comparison;
  if (!backup.cards.has(agentId)) return;
  const [card, current] = [newer.cards.get(agentId), newer.withheld.get(agentId)];
  const deleted = comparison.happened('card.deleted', agentId);
  if (deleted) {
    yield {
      kind: 'deleted cards',
      async apply(tx) {
        await tx.prisma.card.delete({ where: { agentId } });
        await agentsChanged(tx, [agentId]);
      },
    };
  } else if (card && current && current.revision > (backup.cards.get(agentId)?.revision ?? 0)) {
    const { revision, status, searchable } = card;
    yield {
      kind: 'cards made private or unlisted',
      async apply(tx) {
        await tx.prisma.cardRevision.createMany({ data: current });
        await tx.prisma.card.update({ where: { agentId }, data: { revision, status, searchable } });
        await agentsChanged(tx, [agentId]);
      },
    };
  }
}

/** A claim link that has been spent must not give the agent to whoever still holds it. */
function* claimEndings({ backup, newer }: Comparison): Generator<Ending> {
  for (const was of backup.claims.values()) {
    const { code, agentId } = was;
    const is = newer.claims.get(code);
    if (!newer.agents.has(agentId) || (is && (is.since < was.since || isDeepStrictEqual(is, was)))) continue;
    yield {
      kind: is?.state === 'open' || is?.state === 'in_review' ? undefined : 'spent claim links',
      async apply(tx) {
        if (is) await tx.prisma.claim.update({ where: { code }, data: is });
        else await tx.prisma.claim.delete({ where: { code } });
        await ensureClaim(tx, await requireAgent(tx, agentId));
      },
    };
  }
}

async function change(tx: Tx, id: string, data: Prisma.AgentUpdateManyMutationInput): Promise<void> {
  await tx.prisma.agent.updateMany({ where: { id }, data });
  await agentsChanged(tx, [id]);
}
