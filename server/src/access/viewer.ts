import type { Agent, Session, TeamToken } from '../storage/db.ts';

// Every call has a viewer, named after the security scheme that identified it. This folder decides what a viewer may
// see and do; a feature asks, and never compares owners itself.

export interface AgentViewer {
  kind: 'agentKey';
  /** As it was before the body was read. A change must go through `writeAsAgent`, which reads it again. */
  agent: Agent;
  keyHash: string;
}

export interface OwnerViewer {
  kind: 'ownerSession';
  /** For a person in several teams, its owner is the team that this call is for. */
  session: Session;
  /** Set when the session is that of a member of a team. */
  member?: { team: string; teams: string[]; personId?: string };
}

export interface TokenViewer {
  kind: 'teamToken';
  token: TeamToken;
}

export type OperatorViewer =
  { kind: 'operatorToken' } | { kind: 'operatorSession'; personId: string; tokenHash: string };

export type Viewer = { kind: 'anonymous' } | AgentViewer | OwnerViewer | TokenViewer | OperatorViewer;

/** One who may have a say over an agent. */
export type KnownViewer = Exclude<Viewer, { kind: 'anonymous' }>;

export function isOperator(viewer: Viewer): viewer is OperatorViewer {
  return viewer.kind === 'operatorToken' || viewer.kind === 'operatorSession';
}

/** The person or token behind a viewer, as events name it. */
export function actorIdOf(viewer: Viewer): string | undefined {
  if (viewer.kind === 'teamToken') return viewer.token.id;
  if (viewer.kind === 'ownerSession') return viewer.member?.personId;
  return viewer.kind === 'operatorSession' ? viewer.personId : undefined;
}

/** The role in which a viewer acts on a team's agents. */
export function actorOf(viewer: Viewer): 'operator' | 'owner' {
  return isOperator(viewer) ? 'operator' : 'owner';
}
