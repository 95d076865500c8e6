import {
  PROOF_TYPE_VALUES,
  type ProofType,
  type Proof as PublicProof,
  toTimestamp,
  type UntrustedText,
} from '@vrai/sdk';
import type { Proof } from '../../storage/db.ts';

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
