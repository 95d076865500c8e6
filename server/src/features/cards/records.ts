import { type AgentCard, type CardRecord, effectiveToolPolicy } from '@vrai/sdk';
import { parseUrl } from '@vrai/sdk/internal';
import { cardUnlistedBecause, isKeptFrom } from '../../access/visibility.ts';
import { indexBy } from '../../core/collections.ts';
import type { Agent, CardRevision, Db, Dialect } from '../../storage/db.ts';
import { rowsOf, rowsWhere } from '../../storage/selections.ts';
import { type LivenessState, livenessAt, livenessView } from '../liveness/liveness.ts';
import { readSigns } from '../liveness/read.ts';
import { proofsOf, scoreSummaryOf } from '../views/agent.ts';

export async function currentRevisions({ bulk }: Db, agentIds: string[]): Promise<CardRevision[]> {
  const { clause, values = [] } = rowsOf('Card', 'agentId', agentIds);
  const isCurrent = (dialect: Dialect): string =>
    `("agentId", "revision") IN (SELECT "agentId", "revision" FROM "Card" ${clause(dialect)})`;
  const [revisions] = await bulk.selectAll(rowsWhere('CardRevision', isCurrent, values));
  return revisions;
}

/** In the order asked, leaving out agents that have no card. */
export async function readCardRecords(db: Db, agentIds: string[], now: number): Promise<CardRecord[]> {
  const revisions = indexBy(await currentRevisions(db, agentIds), 'agentId');
  const { signs, windows } = await readSigns(db.bulk, await db.bulk.select('Agent', 'id', agentIds));
  const signsById = new Map(signs.map((each) => [each.agent.id, each]));
  return agentIds.flatMap((id) => {
    const [found, revision] = [signsById.get(id), revisions.get(id)];
    if (!found || !revision || isKeptFrom(found.agent, revision)) return [];
    return cardRecord(found.agent, revision, livenessAt(found, windows, now));
  });
}

export function cardRecord(agent: Agent, revision: CardRevision, liveness: LivenessState): CardRecord {
  const card: AgentCard = JSON.parse(revision.body);
  const unlistedReason = cardUnlistedBecause(agent, { status: card.status, searchable: card.discovery.searchable });
  return {
    agent_id: agent.id,
    handle: agent.handle,
    team: agent.team ?? undefined,
    revision: revision.revision,
    digest: revision.digest,
    listed: unlistedReason === null,
    unlisted_reason: unlistedReason,
    score: scoreSummaryOf(agent),
    ...livenessView(liveness),
    verified_endpoints: verifiedEndpoints(agent, card),
    tool_policy: effectiveToolPolicy(card),
    untrusted_card: card,
  };
}

function verifiedEndpoints(agent: Agent, { endpoints }: AgentCard): number[] {
  const domain = proofsOf(agent).find((proof) => proof.type === 'domain')?.untrusted_value;
  if (!domain) return [];
  return endpoints.flatMap(({ url }, index) => (`.${hostOf(url)}`.endsWith(`.${domain}`) ? [index] : []));
}

/** Gives '' unless every client would read the same host, since a verified endpoint is one that people will trust. */
function hostOf(address: string): string {
  // In gRPC's dns scheme the host comes after three slashes; after two comes a name server.
  const authority = /^(?:dns:\/{3}|(?!dns:)[a-z][a-z0-9+.-]*:\/\/)?([^/?#]+)/i.exec(address)?.[1] ?? '';
  if (/[@\\%\s]/.test(authority)) return '';
  return parseUrl(`https://${authority}`)?.hostname.replace(/\.$/, '') ?? '';
}
