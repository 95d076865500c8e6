import { type AgentCard, canonicalCard, cardDigest, toTimestamp } from '@vrai/sdk';
import { cardField, firstCardProblem, firstLossInParsing, normalizeCard } from '@vrai/sdk/internal';
import semver from 'semver';
import { isClaimed } from '../../access/agents.ts';
import { writeAsAgent } from '../../access/credentials.ts';
import { isKeptFrom } from '../../access/visibility.ts';
import type { Handler } from '../../call.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Agent, CardRevision, Tx } from '../../storage/db.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { readLiveness } from '../liveness/liveness.ts';
import { cardRecord, currentRevisions } from './records.ts';

const REVISIONS_KEPT = { claimed: 50, unclaimed: 1 };

export const publishCard: Handler<'publishCard'> = async (context, call) => {
  const problem = firstCardProblem(call.body);
  if (problem) throw new Refusal(problem.code, { field: problem.field });
  const lost = firstLossInParsing(call.rawBody.toString());
  if (lost) throw invalidField(cardField(lost));
  const card = normalizeCard(call.body) as AgentCard;

  return writeAsAgent(context, call, async (tx, agent) => {
    const [current] = await currentRevisions(tx, [agent.id]);
    const revision = await revise(tx, agent, card, current);
    return cardRecord(agent, revision, await readLiveness(tx, agent), tx.now);
  });
};

export const deleteMyCard: Handler<'deleteMyCard'> = (context, call) =>
  writeAsAgent(context, call, async (tx, agent) => {
    const { count } = await tx.prisma.card.deleteMany({ where: { agentId: agent.id } });
    if (count === 0) throw new Refusal('not_found');
    await agentsChanged(tx, [agent.id]);
    await recordAndAlert(tx, { type: 'card.deleted', actor: 'agent', agent });
  });

async function revise(tx: Tx, agent: Agent, sent: AgentCard, current: CardRevision | undefined): Promise<CardRevision> {
  const now = toTimestamp(tx.now);
  if (!current || isKeptFrom(agent, current)) {
    return addRevision(tx, agent, stamped(sent, now, now), (current?.revision ?? 0) + 1);
  }

  const published: AgentCard = JSON.parse(current.body);
  const { created, updated } = published.metadata;
  if (sent.id !== published.id) throw new Refusal('card_id_changed');
  if (semver.lt(sent.version, published.version)) throw new Refusal('version_decreased');
  if (canonicalCard(stamped(sent, created, updated)) === canonicalCard(published)) return current;
  return addRevision(tx, agent, stamped(sent, created, now), current.revision + 1);
}

function stamped(card: AgentCard, created: string, updated: string): AgentCard {
  return { ...card, metadata: { ...card.metadata, created, updated } };
}

async function addRevision(tx: Tx, agent: Agent, card: AgentCard, revision: number): Promise<CardRevision> {
  const agentId = agent.id;
  const { status, discovery } = card;
  const digest = await cardDigest(card);
  const head = { revision, status, searchable: discovery.searchable };
  await tx.prisma.card.upsert({ where: { agentId }, create: { agentId, ...head }, update: head });

  const row = { agentId, revision, digest, status, publishedAt: tx.now, body: JSON.stringify(card), keptFor: null };
  await tx.prisma.cardRevision.createMany({ data: row });
  const kept = REVISIONS_KEPT[isClaimed(agent) ? 'claimed' : 'unclaimed'];
  await tx.prisma.cardRevision.deleteMany({ where: { agentId, revision: { lte: revision - kept } } });

  await agentsChanged(tx, [agentId]);
  await recordAndAlert(tx, { type: 'card.published', actor: 'agent', agent, data: { revision, digest } });
  return row;
}
