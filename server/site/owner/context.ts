import type { Owner, ProofType, Service } from '@vrai/sdk';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

interface OwnerScope {
  owner: Owner;
  service: Service;
}

export const OwnerContext = createContext<OwnerScope | null>(null);

export const useOwner = (): OwnerScope => useContext(OwnerContext) as OwnerScope;

/** The proofs with which this owner can sign in, with no agent's help. */
export function useSignInProofs(): { github: boolean; wallet: boolean } {
  const { owner, service } = useOwner();
  const has = (type: ProofType): boolean => service.methods[type] && owner.proofs.some((proof) => proof.type === type);
  return { github: has('github'), wallet: has('wallet') };
}
