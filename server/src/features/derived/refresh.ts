import { isDeepStrictEqual } from 'node:util';
import { mergePeriods } from '@vrai/sdk/internal';
import { modulesIn, OPEN_MODULES } from '../../access/modules.ts';
import { indexBy } from '../../core/collections.ts';
import type { Row, Tx } from '../../storage/db.ts';
import { rowsOf } from '../../storage/selections.ts';
import { readVoices } from '../grades/voices.ts';
import { EVERY_WINDOW } from '../windows/declared.ts';
import { announce } from './change-feed.ts';
import { type Copies, derive, type Sources } from './derive.ts';

// The only code that writes derived data: the copies on Agent, Listing, Card.scoreKey and the change feed.
// A feature says whom it has changed, in the same transaction, and never what follows from that.

const AGENT_SOURCES = [
  'id',
  'handle',
  'ownerId',
  'claimedAt',
  'suspendedFor',
  'suspensions',
  'lastSuspension',
  'textHiddenAt',
] as const;
const COPIES = [
  'ownerX',
  'proofs',
  'scoreInputs',
  'recoveryAt',
  'team',
  'maintenanceSince',
] as const satisfies (keyof Copies)[];

/** After any change to these agents or their cards, their deletion included. */
export async function agentsChanged(tx: Tx, agentIds: string[]): Promise<void> {
  if (agentIds.length === 0) return;
  await refresh(tx, agentIds);
  announce(tx, { agents: agentIds });
}

/** After any change to an owner's name, proofs or recoveries. */
export async function ownerChanged(tx: Tx, ownerId: string): Promise<void> {
  const agents = await tx.bulk.select('Agent', 'ownerId', [ownerId], ['id']);
  await agentsChanged(
    tx,
    agents.map(({ id }) => id),
  );
}

/** Writes what differs from what is stored. Gives the agents whose row changed, and those whom a search sees differently. */
export async function refresh(tx: Tx, agentIds: string[]): Promise<{ updated: number; searchable: string[] }> {
  const [agents, activityRows, cardRows, listingRows, declared, facts] = await tx.bulk.selectAll(
    rowsOf('Agent', 'id', agentIds, [...AGENT_SOURCES, ...COPIES]),
    rowsOf('Activity', 'agentId', agentIds, ['agentId', 'lastAt', 'intervalS', 'activeDays', 'record']),
    rowsOf('Card', 'agentId', agentIds),
    rowsOf('Listing', 'agentId', agentIds),
    EVERY_WINDOW,
    OPEN_MODULES,
  );
  const modules = modulesIn(facts);
  const voices = modules.includes('ratings') ? await readVoices(tx, agents) : undefined;
  const owners = await readOwners(
    tx,
    agents.flatMap(({ ownerId }) => ownerId ?? []),
  );
  const activities = indexBy(activityRows, 'agentId');
  const cards = indexBy(cardRows, 'agentId');
  const listings = indexBy(listingRows, 'agentId');
  const windows = mergePeriods(declared);

  const newCopies: (Copies & { id: string })[] = [];
  const listed: Row<'Listing'>[] = [];
  const unlisted: { agentId: string }[] = [];
  const newCardKeys: Pick<Row<'Card'>, 'agentId' | 'scoreKey'>[] = [];
  const searchable: string[] = [];
  for (const agent of agents) {
    const { id } = agent;
    const card = cards.get(id);
    const owner = owners.get(agent.ownerId ?? '');
    const sources = { agent, card, owner, modules, activity: activities.get(id), voices: voices?.get(id) ?? [] };
    const { copies, listing, cardScoreKey } = derive(sources, windows, tx.now);
    const cardMoved = card && card.scoreKey !== cardScoreKey;

    if (COPIES.some((name) => copies[name] !== agent[name])) newCopies.push({ id, ...copies });
    if (!listing && listings.has(id)) unlisted.push({ agentId: id });
    if (listing && !isDeepStrictEqual(listing, listings.get(id))) listed.push(listing);
    if (cardMoved) newCardKeys.push({ agentId: id, scoreKey: cardScoreKey });
    if (cardMoved || (card && (copies.proofs !== agent.proofs || copies.team !== agent.team))) searchable.push(id);
  }
  tx.bulk.update('Agent', 'id', newCopies);
  tx.bulk.delete('Listing', unlisted);
  tx.bulk.upsert('Listing', 'agentId', listed);
  tx.bulk.update('Card', 'agentId', newCardKeys);
  return { updated: newCopies.length, searchable };
}

async function readOwners(tx: Tx, ids: string[]): Promise<Map<string, Sources['owner']>> {
  const owners = new Map<string, Sources['owner']>();
  if (ids.length === 0) return owners;
  const [names, teams, proofs, recoveries] = await tx.bulk.selectAll(
    rowsOf('Owner', 'id', ids, ['id', 'xHandle']),
    rowsOf('Team', 'ownerId', ids, ['ownerId', 'name']),
    rowsOf('Proof', 'ownerId', ids),
    rowsOf('Recovery', 'ownerId', ids, ['ownerId', 'state', 'since']),
  );
  const teamOf = indexBy(teams, 'ownerId');
  for (const { id, xHandle } of names)
    owners.set(id, { xHandle, team: teamOf.get(id)?.name, proofs: [], recoveries: [] });
  for (const proof of proofs) owners.get(proof.ownerId)?.proofs.push(proof);
  for (const recovery of recoveries) owners.get(recovery.ownerId)?.recoveries.push(recovery);
  return owners;
}
