import type { EventType } from '@vrai/sdk';
import { indexBy } from '../../core/collections.ts';
import type { Agent, Card, CardRevision, Claim, Db, Event, Owner, Proof, Row } from '../../storage/db.ts';
import { readFact } from '../../storage/facts.ts';
import { rowsAfter, rowsLike } from '../../storage/selections.ts';
import { REPORTED } from '../audit/events.ts';

const ROWS_A_PAGE = 5000;

const KEY_COLUMNS = [
  'keyHash',
  'keyIssuedAt',
  'keyEpoch',
  'previousKeyHash',
  'previousKeyEndsAt',
  'retryHash',
  'keyReleasedAt',
] as const;
const MODERATION_COLUMNS = ['suspendedFor', 'suspensions', 'lastSuspension', 'textHiddenAt'] as const;
const OWNING_COLUMNS = ['id', 'ownerId', 'claimedAt', 'unclaimedSince'] as const;
export const AGENT_COLUMNS = [...OWNING_COLUMNS, ...KEY_COLUMNS, ...MODERATION_COLUMNS];
export const DESTINATION_SETTINGS = ['sealedAddress', 'state', 'kinds', 'confirmationHash'] as const;

type AgentColumn = (typeof AGENT_COLUMNS)[number];

export interface AgentState extends Pick<Agent, (typeof OWNING_COLUMNS)[number]> {
  keys: Pick<Agent, (typeof KEY_COLUMNS)[number]>;
  moderation: Pick<Agent, (typeof MODERATION_COLUMNS)[number]>;
}

export interface LoggedEvent {
  type: EventType;
  row: Event;
}

/**
 * What can come to an end in a database, read at once so that damage shows before any change. Down to `alerts`, it
 * has only the rows of the agents and owners that `changedSubjects` finds.
 */
export interface Snapshot {
  agents: Map<string, AgentState>;
  owners: Map<string, Owner>;
  cards: Map<string, Card>;
  /** The current revision of each card that is withheld from the public or from search. */
  withheld: Map<string, CardRevision>;
  claims: Map<string, Claim>;
  proofs: Map<string, Proof>;
  posts: Map<string, Row<'Post'>>;
  sessions: Map<string, Row<'Session'>>;
  links: Map<string, Row<'OwnerLink'>>;
  recoveries: Map<string, Row<'Recovery'>>;
  destinations: Map<string, Row<'Destination'>>;
  alerts: Map<string, unknown>;
  challenges: Map<string, Row<'Challenge'>>;
  heldHandles: Map<string, Row<'HeldHandle'>>;
  teams: Map<string, Row<'Team'>>;
  teamEmails: Map<string, Row<'TeamEmail'>>;
  tokens: Map<string, Row<'TeamToken'>>;
  people: Map<string, Row<'Person'>>;
  staffSessions: Map<string, Row<'StaffSession'>>;
  revocations: Map<string, Row<'Revocation'>>;
  /** From the time of the backup on. */
  events: Map<string, LoggedEvent>;
  signingKeysReplacedAt: number[];
}

export async function readSnapshot(db: Db, subjects: string[], events: Snapshot['events']): Promise<Snapshot> {
  const { prisma, bulk } = db;
  const cards = await bulk.select('Card', 'agentId', subjects);
  const current = cards
    .filter(({ status, searchable }) => status !== 'active' || !searchable)
    .map(({ agentId, revision }) => ({ agentId, revision }));
  const [withheld = []] = current.length > 0 ? await bulk.selectAll(rowsLike('CardRevision', current)) : [];
  const proofs = await bulk.select('Proof', 'ownerId', subjects);
  return {
    events,
    agents: indexBy((await bulk.select('Agent', 'id', subjects, AGENT_COLUMNS)).map(stateOf), 'id'),
    owners: indexBy(await bulk.select('Owner', 'id', subjects), 'id'),
    cards: indexBy(cards, 'agentId'),
    withheld: indexBy(withheld, 'agentId'),
    claims: indexBy(await bulk.select('Claim', 'agentId', subjects), 'code'),
    proofs: new Map(proofs.map((each) => [`${each.ownerId} ${each.agentId} ${each.type} ${each.identity}`, each])),
    posts: indexBy(await bulk.select('Post', 'ownerId', subjects), 'id'),
    sessions: indexBy(await bulk.select('Session', 'ownerId', subjects), 'tokenHash'),
    links: indexBy(await bulk.select('OwnerLink', 'ownerId', subjects), 'secretHash'),
    recoveries: indexBy(await bulk.select('Recovery', 'ownerId', subjects), 'id'),
    destinations: indexBy(await bulk.select('Destination', 'ownerId', subjects), 'id'),
    alerts: indexBy(await bulk.select('Delivery', 'ownerId', subjects, ['id']), 'id'),
    challenges: indexBy(await prisma.challenge.findMany(), 'secretHash'),
    heldHandles: indexBy(await prisma.heldHandle.findMany(), 'handle'),
    teams: indexBy(await prisma.team.findMany(), 'name'),
    teamEmails: new Map((await prisma.teamEmail.findMany()).map((each) => [`${each.teamName} ${each.email}`, each])),
    tokens: indexBy(await prisma.teamToken.findMany(), 'id'),
    people: indexBy(await prisma.person.findMany(), 'id'),
    staffSessions: indexBy(await prisma.staffSession.findMany(), 'tokenHash'),
    revocations: new Map((await prisma.revocation.findMany()).map((each) => [String(each.position), each])),
    signingKeysReplacedAt: (await readFact(db, 'signing_keys_replaced_at')) ?? [],
  };
}

/** Vrai's own. */
export async function eventsSince({ prisma }: Db, at: number): Promise<Snapshot['events']> {
  const events: Snapshot['events'] = new Map();
  for (let after: string | undefined = ''; after !== undefined; ) {
    const rows: Event[] = await prisma.event.findMany({
      where: { id: { gt: after }, at: { gte: at }, actor: { not: REPORTED } },
      orderBy: { id: 'asc' },
      take: ROWS_A_PAGE,
    });
    for (const row of rows) events.set(row.id, { type: JSON.parse(row.body).type, row });
    after = rows.at(-1)?.id;
  }
  return events;
}

export async function everyIdOf({ bulk }: Db, table: 'Agent' | 'Owner'): Promise<string[]> {
  const ids: string[] = [];
  for (;;) {
    const [page] = await bulk.selectAll(rowsAfter(table, 'id', ids.at(-1) ?? '', ROWS_A_PAGE, ['id']));
    if (page.length === 0) return ids;
    ids.push(...page.map(({ id }) => id));
  }
}

function stateOf(agent: Pick<Agent, AgentColumn>): AgentState {
  const { id, ownerId, claimedAt, unclaimedSince } = agent;
  const pick = <Name extends AgentColumn>(names: readonly Name[]) =>
    Object.fromEntries(names.map((name) => [name, agent[name]])) as Pick<Agent, Name>;
  return { id, ownerId, claimedAt, unclaimedSince, keys: pick(KEY_COLUMNS), moderation: pick(MODERATION_COLUMNS) };
}
