import { type AgentCard, type CardRecord, canonicalCard, cardDigest, toTimestamp } from '@vrai/sdk';
import { cardField, firstCardProblem, firstLossInParsing, normalizeCard } from '@vrai/sdk/internal';
import semver from 'semver';
import { isClaimed } from '../../access/agents.ts';
import { writeAsAgent } from '../../access/credentials.ts';
import { actorOf } from '../../access/viewer.ts';
import { isKeptFrom } from '../../access/visibility.ts';
import type { Handler } from '../../call.ts';
import { unlessDryRun } from '../../core/dry-run.ts';
import { invalidField, Refusal } from '../../core/refusal.ts';
import type { Agent, CardRevision, Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import { scheduleOverdueCheck } from '../alerts/watch.ts';
import type { Actor } from '../audit/events.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { readLiveness } from '../liveness/read.ts';
import { cardRecord, currentRevisions } from './records.ts';

const REVISIONS_KEPT = { claimed: 50, unclaimed: 1 };

export const publishCard: Handler<'publishCard'> = (context, call) => {
  const card = checkedCard(call);
  return unlessDryRun<CardRecord>(call, (keep) =>
    writeAsAgent(context, call, (tx, agent) => publish(tx, agent, card, 'agent').then(keep)),
  );
};

export const publishTeamCard: Handler<'publishTeamCard'> = ({ store }, call) => {
  const card = checkedCard(call);
  return unlessDryRun<CardRecord>(call, (keep) =>
    store.write(async (tx) => {
      const agent = await requireAgent(tx, call.params.agent);
      // The same as for an agent that does not exist, since a `cards` token cannot read the registry.
      if (agent.team !== call.params.team) throw new Refusal('not_found');
      if (agent.suspendedFor) throw new Refusal('agent_suspended');
      return publish(tx, agent, card, actorOf(call.viewer)).then(keep);
    }),
  );
};

export const deleteMyCard: Handler<'deleteMyCard'> = (context, call) =>
  writeAsAgent(context, call, async (tx, agent) => {
    const { count } = await tx.prisma.card.deleteMany({ where: { agentId: agent.id } });
    if (count === 0) throw new Refusal('not_found');
    if (agent.maintenanceSince !== null) await endMaintenance(tx, agent);
    await agentsChanged(tx, [agent.id]);
    await recordAndAlert(tx, { type: 'card.deleted', actor: 'agent', agent });
  });

function checkedCard({ body, rawBody }: { body: unknown; rawBody: Buffer }): AgentCard {
  const problem = firstCardProblem(body);
  if (problem) throw new Refusal(problem.code, { field: problem.field });
  const lost = firstLossInParsing(rawBody.toString());
  if (lost) throw invalidField(cardField(lost));
  return normalizeCard(body) as AgentCard;
}

async function publish(tx: Tx, agent: Agent, card: AgentCard, actor: Actor): Promise<CardRecord> {
  const [current] = await currentRevisions(tx, [agent.id]);
  const revision = await revise(tx, agent, card, current);
  if (revision !== current) {
    const [was, is] = [current, revision].map((each) => each?.status === 'maintenance');
    if (was && !is) await endMaintenance(tx, agent);
    await agentsChanged(tx, [agent.id]);
    await recordAndAlert(tx, {
      type: 'card.published',
      actor,
      agent,
      data: { revision: revision.revision, digest: revision.digest },
    });
    if (is && !was) await recordAndAlert(tx, { type: 'agent.paused', actor, agent, reason: 'maintenance' });
  }
  const published = await requireAgent(tx, agent.id);
  return cardRecord(published, revision, await readLiveness(tx, published, tx.now));
}

async function revise(tx: Tx, agent: Agent, sent: AgentCard, current: CardRevision | undefined): Promise<CardRevision> {
  const now = toTimestamp(tx.now);
  if (!current || isKeptFrom(agent, current)) {
    return addRevision(tx, agent, stamped(sent, now, now), current);
  }

  const published: AgentCard = JSON.parse(current.body);
  const { created, updated } = published.metadata;
  if (sent.id !== published.id) throw new Refusal('card_id_changed');
  if (semver.lt(sent.version, published.version)) throw new Refusal('version_decreased');
  if (canonicalCard(stamped(sent, created, updated)) === canonicalCard(published)) return current;
  return addRevision(tx, agent, stamped(sent, created, now), current);
}

function stamped(card: AgentCard, created: string, updated: string): AgentCard {
  return { ...card, metadata: { ...card.metadata, created, updated } };
}

async function addRevision(
  tx: Tx,
  agent: Agent,
  card: AgentCard,
  current: CardRevision | undefined,
): Promise<CardRevision> {
  const revision = (current?.revision ?? 0) + 1;
  const agentId = agent.id;
  const { status, discovery } = card;
  const digest = await cardDigest(card);
  const head = {
    revision,
    status,
    statusSince: status === current?.status ? undefined : tx.now,
    searchable: discovery.searchable,
  };
  await tx.prisma.card.upsert({ where: { agentId }, create: { agentId, ...head }, update: head });

  const row = { agentId, revision, digest, status, publishedAt: tx.now, body: JSON.stringify(card), keptFor: null };
  await tx.prisma.cardRevision.createMany({ data: row });
  const kept = REVISIONS_KEPT[isClaimed(agent) ? 'claimed' : 'unclaimed'];
  await tx.prisma.cardRevision.deleteMany({ where: { agentId, revision: { lte: revision - kept } } });
  return row;
}

/** It counts as a pause that ends now, so that the agent has the same minute to come back. */
async function endMaintenance(tx: Tx, { id, pausedUntil }: Agent): Promise<void> {
  await tx.prisma.agent.update({ where: { id }, data: { pausedUntil: Math.max(pausedUntil ?? 0, tx.now) } });
  await scheduleOverdueCheck(tx, [id]);
}
