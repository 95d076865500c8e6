import type { EventType } from '@vrai/sdk';
import { indexBy } from '../../core/collections.ts';
import type { Agent, Card, CardRevision, Claim, Db, Event, Owner, Proof, Row } from '../../storage/db.ts';
import { readFact } from '../../storage/facts.ts';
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

export interface AgentState extends Pick<Agent, 'id' | 'ownerId' | 'claimedAt' | 'unclaimedSince'> {
  keys: Pick<Agent, (typeof KEY_COLUMNS)[number]>;
  moderation: Pick<Agent, (typeof MODERATION_COLUMNS)[number]>;
}

export interface LoggedEvent {
  type: EventType;
  row: Event;
}

/** Everything in a database that can come to an end. It is read whole first, so that damage shows before any change. */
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
  challenges: Map<string, Row<'Challenge'>>;
  recoveries: Map<string, Row<'Recovery'>>;
  destinations: Map<string, Row<'Destination'>>;
  alerts: Map<string, Row<'Delivery'>>;
  heldHandles: Map<string, Row<'HeldHandle'>>;
  teams: Map<string, Row<'Team'>>;
  teamEmails: Map<string, Row<'TeamEmail'>>;
  tokens: Map<string, Row<'TeamToken'>>;
  people: Map<string, Row<'Person'>>;
  staffSessions: Map<string, Row<'StaffSession'>>;
  revocations: Map<string, Row<'Revocation'>>;
  /** Vrai's own, from the time of the backup on. */
  events: Map<string, LoggedEvent>;
  signingKeysReplacedAt: number[];
}

export async function readSnapshot(db: Db, backedUpAt: number): Promise<Snapshot> {
  const { prisma } = db;
  const agents = await inPages((page) => prisma.agent.findMany(page), stateOf);
  const events = await inPages(
    (page) =>
      prisma.event.findMany({ ...page, where: { ...page.where, at: { gte: backedUpAt }, actor: { not: REPORTED } } }),
    (row): LoggedEvent => ({ type: JSON.parse(row.body).type, row }),
  );
  const withheld = await db.bulk.query<CardRevision>(
    `SELECT r.* FROM "Card" c JOIN "CardRevision" r ON r."agentId" = c."agentId" AND r."revision" = c."revision"
     WHERE c."status" <> 'active' OR NOT c."searchable"`,
    [],
  );
  return {
    agents,
    events,
    withheld: indexBy(withheld, 'agentId'),
    owners: indexBy(await prisma.owner.findMany(), 'id'),
    cards: indexBy(await prisma.card.findMany(), 'agentId'),
    claims: indexBy(await prisma.claim.findMany(), 'code'),
    proofs: new Map(
      (await prisma.proof.findMany()).map((each) => [
        `${each.ownerId} ${each.agentId} ${each.type} ${each.identity}`,
        each,
      ]),
    ),
    posts: indexBy(await prisma.post.findMany(), 'id'),
    sessions: indexBy(await prisma.session.findMany(), 'tokenHash'),
    links: indexBy(await prisma.ownerLink.findMany(), 'secretHash'),
    challenges: indexBy(await prisma.challenge.findMany(), 'secretHash'),
    recoveries: indexBy(await prisma.recovery.findMany(), 'id'),
    destinations: indexBy(await prisma.destination.findMany(), 'id'),
    alerts: indexBy(await prisma.delivery.findMany(), 'id'),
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

function stateOf(agent: Agent): AgentState {
  const { id, ownerId, claimedAt, unclaimedSince } = agent;
  const pick = <Name extends keyof Agent>(names: readonly Name[]) =>
    Object.fromEntries(names.map((name) => [name, agent[name]])) as Pick<Agent, Name>;
  return { id, ownerId, claimedAt, unclaimedSince, keys: pick(KEY_COLUMNS), moderation: pick(MODERATION_COLUMNS) };
}

async function inPages<Found extends { id: string }, Kept>(
  find: (page: { where: { id: { gt: string } }; orderBy: { id: 'asc' }; take: number }) => Promise<Found[]>,
  keep: (row: Found) => Kept,
): Promise<Map<string, Kept>> {
  const kept = new Map<string, Kept>();
  for (let after: string | undefined = ''; after !== undefined; ) {
    const rows: Found[] = await find({ where: { id: { gt: after } }, orderBy: { id: 'asc' }, take: ROWS_A_PAGE });
    for (const row of rows) kept.set(row.id, keep(row));
    after = rows.at(-1)?.id;
  }
  return kept;
}
