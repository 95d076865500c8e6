import type { Owner, ProofType, Service } from '@vrai/sdk';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Result } from '../lib/results.ts';

export interface Change {
  title: string;
  /** What the dialog holds, once the session has a strong proof. */
  body: ComponentChildren;
}

export interface Changes {
  /** Opens the change's dialog, and asks for a strong proof first if there is none. */
  begin(change: Change): void;
  /** Makes the change, reports it and closes the dialog. */
  commit(work: () => Promise<Result>): Promise<void>;
}

export interface OwnerScope {
  owner: Owner;
  service: Service;
  refresh(): Promise<void>;
}

export const ChangesContext = createContext<Changes | null>(null);
export const OwnerContext = createContext<OwnerScope | null>(null);

export const useChanges = (): Changes => useContext(ChangesContext) as Changes;

export const useOwner = (): OwnerScope & Changes => ({ ...(useContext(OwnerContext) as OwnerScope), ...useChanges() });

/** The proofs with which this owner can sign in, with no agent's help. */
export function useSignInProofs(): { github: boolean; wallet: boolean } {
  const { owner, service } = useOwner();
  const has = (type: ProofType): boolean => service.methods[type] && owner.proofs.some((proof) => proof.type === type);
  return { github: has('github'), wallet: has('wallet') };
}
