import { Refusal, refuse } from '../core/refusal.ts';
import type { Agent, Db, Prisma, Session } from '../storage/db.ts';
import { requireAgent } from '../storage/lookups.ts';
import type { KnownViewer, OwnerViewer } from './viewer.ts';

const TEAM_AGENTS_AT_A_GLANCE = 20;

export function isClaimed({ claimedAt }: Pick<Agent, 'claimedAt'>): boolean {
  return claimedAt !== null;
}

/** For what only a claimed agent can do, on behalf of its owner. */
export function requireOwnerId({ ownerId }: Pick<Agent, 'ownerId'>): string {
  return ownerId ?? refuse('not_claimed');
}

/** The agents over which a viewer has a say, whether or not the public can see them. */
function coveredBy(viewer: KnownViewer): Prisma.AgentWhereInput {
  switch (viewer.kind) {
    case 'agentKey':
      return { id: viewer.agent.id };
    case 'ownerSession':
      return { ownerId: viewer.session.ownerId, id: viewer.session.agentId ?? undefined };
    case 'teamToken':
      return { team: viewer.token.teamName };
    default:
      return {};
  }
}

/** The agent with this id or handle, provided that it is one of those. */
export async function coveredAgent(db: Db, viewer: KnownViewer, ref: string): Promise<Agent> {
  const agent = await requireAgent(db, ref);
  if (!(await db.prisma.agent.count({ where: { AND: [{ id: agent.id }, coveredBy(viewer)] } })))
    throw new Refusal('forbidden');
  return agent;
}

/** A team can have thousands, which its fleet lists page by page. */
export function coveredAgents(db: Db, viewer: OwnerViewer): Promise<Agent[]> {
  const take = viewer.member ? TEAM_AGENTS_AT_A_GLANCE : undefined;
  return db.prisma.agent.findMany({
    where: coveredBy(viewer),
    orderBy: viewer.member ? { handle: 'asc' } : { id: 'asc' },
    take,
  });
}

/**
 * Whether a session may see its owner's own log and alerts. One agent's key never opens a team's, nor another owner's
 * while it may be known to the one who released the agent. `covered` are the session's agents.
 */
export function maySeeOwnersAffairs({ agentId, strongUntil }: Session, covered: Agent[]): boolean {
  if (agentId === null) return true;
  return covered.every(({ team, keyReleasedAt }) => team === null && (strongUntil !== null || keyReleasedAt === null));
}
