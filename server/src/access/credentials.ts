import type { AgentCall, AnyCall, Operation, OwnerCall } from '../call.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Agent, Db, Session, Tx } from '../storage/db.ts';

// Whether a credential holds. The request path asks first, and the transaction that commits asks again.

/** What a batch has to read again, to know that each of its keys still holds. */
export const KEY_COLUMNS = ['id', 'keyHash', 'previousKeyHash', 'previousKeyEndsAt', 'suspendedFor'] as const;

type Keys = Pick<Agent, (typeof KEY_COLUMNS)[number]>;

export function keyWorks(agent: Keys, keyHash: string, operation: Operation, now: number): boolean {
  if (agent.keyHash === keyHash) return true;
  return operation.previousKey && agent.previousKeyHash === keyHash && now < (agent.previousKeyEndsAt ?? 0);
}

export function admitAgent<Found extends Keys>(
  agent: Found | null | undefined,
  { viewer: { keyHash }, operation }: Pick<AgentCall, 'viewer' | 'operation'>,
  now: number,
): Found {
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
    const agent = await tx.prisma.agent.findUnique({ where: { id: call.viewer.agent.id } });
    return work(tx, admitAgent(agent, call, tx.now));
  });
}

export function sessionHashOf({ keyring }: Context, { cookies }: Pick<AnyCall, 'cookies'>): string {
  return keyring.hash('session', cookies.get('vrai_session') ?? '');
}

export function isStrong({ strongUntil }: Pick<Session, 'strongUntil'>, now: number): boolean {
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
  { viewer: { session, member }, operation }: OwnerCall,
  work: (tx: Tx, session: Session) => Promise<Result>,
): Promise<Result> {
  // A member's store asks again by itself: see `actingAs`.
  if (member) return store.write((tx) => work(tx, session));
  return store.write(async (tx) => work(tx, await admitSession(tx, session.tokenHash, operation.strongProof, tx.now)));
}
