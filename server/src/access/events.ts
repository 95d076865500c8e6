import type { EventType } from '@vrai/sdk';
import type { Db, Prisma } from '../storage/db.ts';
import { coveredAgent, coveredAgents, maySeeOwnersAffairs } from './agents.ts';
import { type AgentViewer, isOperator, type OperatorViewer, type OwnerViewer } from './viewer.ts';

export type LogReader = AgentViewer | OwnerViewer | OperatorViewer;

const ABOUT_FORMER_AGENTS: EventType[] = ['owner.agent_released', 'owner.agent_deleted'];

/**
 * Whose reported events and task losses a viewer may read. What an agent sent belongs to its owner at the time, and its
 * key changes hands with it, so the key reads no more than the present owner does.
 */
export function reportsReadableBy(viewer: LogReader): { ownerId?: { in: string[] } } {
  if (isOperator(viewer)) return {};
  const { ownerId } = viewer.kind === 'agentKey' ? viewer.agent : viewer.session;
  return { ownerId: { in: ownerId ? [ownerId] : [] } };
}

/** The log as an agent or an owner may read it, whole or for one agent. The operator reads all of it. */
export async function eventsReadableBy(
  db: Db,
  viewer: AgentViewer | OwnerViewer,
  agentId?: string,
): Promise<Prisma.EventWhereInput> {
  const ownOrVrais = { OR: [{ ownerId: null }, reportsReadableBy(viewer)] };
  if (viewer.kind === 'agentKey') return { subjectId: viewer.agent.id, ...ownOrVrais };
  if (agentId) return { subjectId: (await coveredAgent(db, viewer, agentId)).id, ...ownOrVrais };

  const { session, member } = viewer;
  if (member) return { OR: [{ subjectId: session.ownerId }, { teamId: session.ownerId }] };
  const agents = await coveredAgents(db, viewer);
  const subjects = [...agents.map(({ id }) => id), ...(maySeeOwnersAffairs(session, agents) ? [session.ownerId] : [])];
  // One agent's key must not tell which others its owner has had.
  const hidden = session.agentId ? [{ subjectId: session.ownerId, type: { in: ABOUT_FORMER_AGENTS } }] : [];
  return { subjectId: { in: subjects }, ...ownOrVrais, NOT: hidden };
}
