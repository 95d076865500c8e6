import { DAY_S, type ProofType } from '@vrai/sdk';
import { writeAsOwner } from '../../access/credentials.ts';
import type { Handler } from '../../call.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { Db, Proof, Session, Tx } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { recordAndAlert } from '../alerts/record-and-alert.ts';
import type { AlertingType, EventInput } from '../audit/events.ts';
import { ownerChanged } from '../derived/refresh.ts';

export const RECHECK_EVERY_S = DAY_S;
export const NO_LONGER_HOLDS = { actor: 'vrai', reason: 'no_longer_holds' } as const;
const SIGN_IN_PROOFS: string[] = ['github', 'wallet'] satisfies ProofType[];

interface NewProof extends Pick<Proof, 'identity'>, Partial<Pick<Proof, 'agentId' | 'login'>> {
  type: ProofType;
}

export function findProof(db: Db, type: ProofType, identity: string): Promise<Proof | null> {
  return db.prisma.proof.findUnique({ where: { type_identity: { type, identity } } });
}

export function ownersProof(
  db: Db,
  ownerId: string,
  type: ProofType,
  agentId: string | null = null,
): Promise<Proof | null> {
  return db.prisma.proof.findFirst({ where: { ownerId, type, agentId } });
}

/** Adds a proof in place of any other of its kind. Proving the same identity again changes nothing. */
export async function addProof(
  tx: Tx,
  session: Session,
  { type, identity, agentId = null, login = null }: NewProof,
): Promise<void> {
  const { ownerId } = session;
  const holder = await findProof(tx, type, identity);
  if (holder && (holder.ownerId !== ownerId || holder.agentId !== agentId)) throw new Refusal('identity_taken');
  if (holder) return;

  const replaced = await ownersProof(tx, ownerId, type, agentId);
  if (replaced) await withdrawProof(tx, session, replaced);
  const recheckAt = SIGN_IN_PROOFS.includes(type) ? null : tx.now + RECHECK_EVERY_S;
  const proof = await tx.prisma.proof.create({
    data: { type, identity, ownerId, agentId, login, verifiedAt: tx.now, recheckAt },
  });
  await noteChange(tx, proof, { type: 'proof.added', actor: 'owner' });
}

export const removeProof: Handler<'removeProof'> = (context, call) =>
  writeAsOwner(context, call, async (tx, session) =>
    withdrawProof(tx, session, (await ownersProof(tx, session.ownerId, call.params.type)) ?? refuse('not_found')),
  );

export async function withdrawProof(tx: Tx, { ownerId, tokenHash }: Session, proof: Proof): Promise<void> {
  await dropProof(tx, proof, { actor: 'owner' });
  // The owner may be removing it because somebody else got hold of it.
  if (SIGN_IN_PROOFS.includes(proof.type)) {
    await tx.prisma.session.deleteMany({ where: { ownerId, agentId: null, tokenHash: { not: tokenHash } } });
  }
}

export async function dropProof(tx: Tx, proof: Proof, cause: Pick<EventInput, 'actor' | 'reason'>): Promise<void> {
  const { type, identity, ownerId } = proof;
  if (type === 'wallet') {
    for (const token of await tx.prisma.proof.findMany({ where: { ownerId, type: 'erc8004' } }))
      await dropProof(tx, token, cause);
  }
  await tx.prisma.proof.delete({ where: { type_identity: { type, identity } } });
  await noteChange(tx, proof, { type: 'proof.removed', ...cause });
}

async function noteChange(
  tx: Tx,
  { type, ownerId, agentId }: Proof,
  event: EventInput & { type: AlertingType },
): Promise<void> {
  const agent = agentId ? await requireAgent(tx, agentId) : undefined;
  await ownerChanged(tx, ownerId);
  await recordAndAlert(tx, { ...event, agent, ownerId, data: { proof: type as ProofType } });
}
