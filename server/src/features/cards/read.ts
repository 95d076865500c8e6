import { toTimestamp } from '@vrai/sdk';
import { withText } from '@vrai/sdk/internal';
import { cardIsPublic } from '../../access/visibility.ts';
import type { Handler } from '../../call.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { mapInSlices } from '../../core/slices.ts';
import type { Agent, CardRevision, Db } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { readLiveness } from '../liveness/read.ts';
import { cardRecord, currentRevisions, readCardRecords } from './records.ts';

export async function publicRevision(db: Db, agent: Agent): Promise<CardRevision | undefined> {
  return (await currentRevisions(db, [agent.id])).find((revision) => cardIsPublic(agent, revision));
}

export const getMyCard: Handler<'getMyCard'> = async ({ store }, { viewer, now }) =>
  (await readCardRecords(store.read, [viewer.agent.id], now))[0] ?? refuse('not_found');

export const getCard: Handler<'getCard'> = async ({ store: { read } }, { params, query, now }) => {
  const agent = await requireAgent(read, params.agent);
  const revision = (await publicRevision(read, agent)) ?? refuse('not_found');
  return withText(cardRecord(agent, revision, await readLiveness(read, agent, now)), query.text);
};

export const listCardRevisions: Handler<'listCardRevisions'> = async ({ store: { read } }, { params, query }) => {
  const agent = await requireAgent(read, params.agent);
  const revisions = await read.prisma.cardRevision.findMany({
    where: { agentId: agent.id },
    omit: { body: query.text === 'none' },
    orderBy: { revision: 'desc' },
  });
  if (!revisions[0] || !cardIsPublic(agent, revisions[0])) throw new Refusal('not_found');
  const shown = revisions.filter((revision) => cardIsPublic(agent, revision));
  return {
    revisions: await mapInSlices(shown, ({ revision, digest, publishedAt, body }) => ({
      revision,
      digest,
      published_at: toTimestamp(publishedAt),
      untrusted_card: body && JSON.parse(body),
    })),
  };
};
