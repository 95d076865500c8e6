import {
  PROOF_TYPE_VALUES,
  type ProofType,
  type Proof as PublicProof,
  toTimestamp,
  type UntrustedText,
} from '@vrai/sdk';
import type { Proof, Tx } from '../../storage/db.ts';
import { relist } from './listing.ts';
import { recoveryFlag } from './recoveries.ts';
import { gatherScoreInputs } from './scoring.ts';

/** Copies the owner's facts onto an agent, scores it and lists it. For a change of owner, proof or suspension. */
export async function refreshStanding(tx: Tx, agentId: string): Promise<void> {
  const { owner, activity, ...agent } = await tx.prisma.agent.findUniqueOrThrow({
    where: { id: agentId },
    include: { activity: true, owner: { include: { proofs: true } } },
  });
  const proofs = JSON.stringify(publicProofs(owner?.proofs ?? [], agentId));
  const scoreInputs = gatherScoreInputs({ ...agent, proofs }, activity ?? undefined, tx.now);
  const recoveryAt = owner && (await recoveryFlag(tx, owner.id));
  tx.bulk.update('Agent', 'id', [{ id: agentId, ownerX: owner?.xHandle ?? null, proofs, scoreInputs, recoveryAt }]);
  await relist(tx, agentId);
}

export async function refreshOwnersAgents(tx: Tx, ownerId: string): Promise<void> {
  for (const { id } of await tx.bulk.select('Agent', 'ownerId', [ownerId], ['id'])) await refreshStanding(tx, id);
}

/** The owner's own proofs, and those of the agent if one is named. */
export function publicProofs(proofs: Proof[], agentId: string | null): PublicProof[] {
  return PROOF_TYPE_VALUES.flatMap((type) =>
    proofs
      .filter((proof) => proof.type === type && (proof.agentId ?? agentId) === agentId)
      .map((proof) => publicProof(type, proof)),
  );
}

function publicProof(type: ProofType, { identity, login, verifiedAt }: Proof): PublicProof {
  const when = { verified_at: toTimestamp(verifiedAt) };
  switch (type) {
    case 'github':
      return { type, ...when, value: login as string };
    case 'wallet':
      return { type, ...when };
    case 'domain':
      return { type, ...when, untrusted_value: identity as UntrustedText };
    case 'erc8004':
      return { type, ...when, value: identity };
  }
}
