import type { Agent, Session } from '../storage/db.ts';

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
  session: Session;
}

export type Viewer = { kind: 'anonymous' } | AgentViewer | OwnerViewer | { kind: 'operatorToken' };

/** One who may have a say over an agent. */
export type KnownViewer = Exclude<Viewer, { kind: 'anonymous' }>;
