import type { AgentCall, AnyCall, Operation, OwnerCall } from './call.ts';
import type { Context } from './context.ts';
import { Refusal } from './core/refusal.ts';
import type { Agent, Db, Session, Tx } from './storage/db.ts';

// Who may call what. The request path asks first, and the transaction that commits asks again.

export function keyWorks(agent: Agent, keyHash: string, operation: Operation, now: number): boolean {
  if (agent.keyHash === keyHash) return true;
  return operation.previousKey && agent.previousKeyHash === keyHash && now < (agent.previousKeyEndsAt ?? 0);
}

export function admitAgent(
  agent: Agent | null | undefined,
  { keyHash, operation }: Pick<AgentCall, 'keyHash' | 'operation'>,
  now: number,
): Agent {
  if (!agent || !keyWorks(agent, keyHash, operation, now)) throw new Refusal('invalid_key');
  if (agent.suspendedFor && !operation.whileSuspended) throw new Refusal('agent_suspended');
  return agent;
}

export function writeAsAgent<Result>(
  { store }: Context,
  call: AgentCall,
  work: (tx: Tx, agent: Agent) => Promise<Result>,
): Promise<Result> {
  return store.write(async (tx) => {
    const [agent] = await tx.bulk.select('Agent', 'id', [call.agent.id]);
    return work(tx, admitAgent(agent, call, tx.now));
  });
}

export function sessionHashOf({ keyring }: Context, { cookies }: Pick<AnyCall, 'cookies'>): string {
  return keyring.hash('session', cookies.get('vrai_session') ?? '');
}

export function isStrong({ strongUntil }: Session, now: number): boolean {
  return now < (strongUntil ?? 0);
}

export async function admitSession(db: Db, tokenHash: string, needsStrong: boolean, now: number): Promise<Session> {
  const session = await db.prisma.session.findUnique({ where: { tokenHash } });
  if (!session || now >= session.expiresAt) throw new Refusal('session_required');
  if (needsStrong && !isStrong(session, now)) throw new Refusal('step_up_required');
  return session;
}

export function writeAsOwner<Result>(
  { store }: Context,
  { session, operation }: OwnerCall,
  work: (tx: Tx, session: Session) => Promise<Result>,
): Promise<Result> {
  return store.write(async (tx) => work(tx, await admitSession(tx, session.tokenHash, operation.strongProof, tx.now)));
}

/** The agent, provided that the session covers it. */
export async function coveredAgent(db: Db, session: Session, agentId: string): Promise<Agent> {
  const agent = await db.prisma.agent.findUnique({ where: { id: agentId } });
  if (!agent) throw new Refusal('not_found');
  if (agent.ownerId !== session.ownerId || (session.agentId ?? agentId) !== agentId) throw new Refusal('forbidden');
  return agent;
}

export function coveredAgents(db: Db, { ownerId, agentId }: Session): Promise<Agent[]> {
  return db.prisma.agent.findMany({ where: { ownerId, id: agentId ?? undefined }, orderBy: { id: 'asc' } });
}

/** Whether all that the session has shown is a key that came with a released agent. `covered` are its agents. */
export function mayBeFormerOwner({ agentId, strongUntil }: Session, covered: Agent[]): boolean {
  return agentId !== null && strongUntil === null && covered.some(({ keyReleasedAt }) => keyReleasedAt !== null);
}
