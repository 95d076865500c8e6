import { type FleetAgent, type FleetCard, type FleetPage, toTimestamp } from '@vrai/sdk';
import type { Call, Handler } from '../../call.ts';
import { indexBy } from '../../core/collections.ts';
import { nextCursor, readCursor } from '../../core/cursors.ts';
import type { Db } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { requireTeam } from '../owner-identity/teams.ts';
import { descriptionOf, scoreSummaryOf, stateOf } from '../views/agent.ts';
import { type Stretch, scanFleet } from './scan.ts';

/** Twice a whole team. A filter that few agents meet then gives a short page, with a cursor to go on from. */
const MOST_STRETCHES = 40;

export const listFleet: Handler<'listFleet'> = ({ store }, { params, query, now }) =>
  fleetPage(store.read, { ...query, team: params.team }, now);

export const listAllAgents: Handler<'listAllAgents'> = ({ store }, { query, now }) => fleetPage(store.read, query, now);

export async function firstAgentsOf(db: Db, ownerId: string, limit: number, now: number): Promise<FleetAgent[]> {
  const { value } = await scanFleet(db, { ownerId, after: '', now }).next();
  return linesOf(db, (value as Stretch).agents.slice(0, limit));
}

async function fleetPage(db: Db, query: Call<'listAllAgents'>['query'], now: number): Promise<FleetPage> {
  const { team, liveness, q, limit, cursor } = query;
  const ownerId = team && (await requireTeam(db, team)).ownerId;
  const part = q?.trim().replace(/^@/, '').toLowerCase();
  const found: Stretch['agents'] = [];
  let stretches = 0;
  let resumeAfter: string | undefined;
  for await (const { agents, lastHandle } of scanFleet(db, {
    ownerId,
    after: readCursor('fleet', cursor),
    part,
    now,
  })) {
    found.push(...agents.filter(({ state }) => !liveness || state.liveness === liveness));
    resumeAfter = found[limit - 1]?.agent.handle ?? (++stretches === MOST_STRETCHES ? lastHandle : undefined);
    if (resumeAfter) break;
  }
  return {
    agents: await linesOf(db, found.slice(0, limit)),
    next_cursor: nextCursor('fleet', resumeAfter ? [resumeAfter] : [], 1),
  };
}

async function linesOf({ bulk }: Db, found: Stretch['agents']): Promise<FleetAgent[]> {
  const ids = found.map(({ agent }) => agent.id);
  const [agentRows, cardRows] = await bulk.selectAll(rowsOf('Agent', 'id', ids), rowsOf('Card', 'agentId', ids));
  const agents = indexBy(agentRows, 'id');
  const cards = indexBy(cardRows, 'agentId');
  return found.flatMap(({ agent: { id }, state }) => {
    const [agent, card] = [agents.get(id), cards.get(id)];
    if (!agent) return [];
    return {
      agent_id: id,
      handle: agent.handle,
      team: agent.team,
      state: stateOf(agent),
      liveness: state.liveness,
      since: toTimestamp(state.since),
      last_check_in_at: toTimestamp(state.lastCheckInAt),
      score: scoreSummaryOf(agent),
      card: card
        ? { revision: card.revision, status: card.status as FleetCard['status'], listed: card.scoreKey !== null }
        : null,
      untrusted_description: descriptionOf(agent),
    };
  });
}
