import { Refusal, refuse } from '../core/refusal.ts';
import type { Agent, Db, Prisma, Session } from '../storage/db.ts';
import { requireAgent } from '../storage/lookups.ts';
import type { KnownViewer } from './viewer.ts';

export function isClaimed({ claimedAt }: Pick<Agent, 'claimedAt'>): boolean {
  return claimedAt !== null;
}

/** For what only a claimed agent can do, on behalf of its owner. */
export function requireOwnerId({ ownerId }: Pick<Agent, 'ownerId'>): string {
  return ownerId ?? refuse('not_claimed');
}

/** The agents over which a viewer has a say, whether or not the public can see them. */
export function coveredBy(viewer: KnownViewer): Prisma.AgentWhereInput {
  switch (viewer.kind) {
    case 'agentKey':
      return { id: viewer.agent.id };
    case 'ownerSession':
      return { ownerId: viewer.session.ownerId, id: viewer.session.agentId ?? undefined };
    case 'operatorToken':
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

export function coveredAgents(db: Db, viewer: KnownViewer): Promise<Agent[]> {
  return db.prisma.agent.findMany({ where: coveredBy(viewer), orderBy: { id: 'asc' } });
}

/**
 * Whether a session may see its owner's own log and alerts. It may not while all that it has shown is a key which came
 * with a released agent, since the former owner may know that. `covered` are the session's agents.
 */
export function maySeeOwnersAffairs({ agentId, strongUntil }: Session, covered: Agent[]): boolean {
  return agentId === null || strongUntil !== null || covered.every(({ keyReleasedAt }) => keyReleasedAt === null);
}
