import type { Period } from '@vrai/sdk/internal';
import { cardUnlistedBecause, isInDirectory } from '../../access/visibility.ts';
import type { Agent, Card, Proof, Recovery, Row } from '../../storage/db.ts';
import { publicProofs } from '../views/proofs.ts';
import { currentScoreInputs, type ScoreFacts } from './score-inputs.ts';
import { recentKeyOf, scoreKeyOf } from './sort-keys.ts';

/** What an agent's row repeats from other rows, so that a check-in or a profile reads only that one. */
export type Copies = Pick<Agent, 'ownerX' | 'proofs' | 'scoreInputs' | 'recoveryAt' | 'team' | 'maintenanceSince'>;

/** Those of an agent that has just registered. */
export const NO_COPIES: Copies = {
  ownerX: null,
  proofs: '[]',
  scoreInputs: null,
  recoveryAt: null,
  team: null,
  maintenanceSince: null,
};

/** Everything that an agent's derived data follows from. */
export interface Sources {
  agent: ScoreFacts['agent'] & Pick<Agent, 'id' | 'handle' | 'textHiddenAt'>;
  activity: ScoreFacts['activity'];
  modules: ScoreFacts['modules'];
  voices: ScoreFacts['voices'];
  card: Pick<Card, 'status' | 'statusSince' | 'searchable'> | undefined;
  owner:
    | { xHandle: string | null; team?: string; proofs: Proof[]; recoveries: Pick<Recovery, 'state' | 'since'>[] }
    | undefined;
}

export interface Derived {
  copies: Copies;
  listing: Row<'Listing'> | undefined;
  /** Null unless the agent has a card that is listed. */
  cardScoreKey: string | null;
}

export function derive(
  { agent, activity, modules, voices, card, owner }: Sources,
  windows: Period[],
  now: number,
): Derived {
  const { id: agentId, handle } = agent;
  const proofs = publicProofs(owner?.proofs ?? [], agentId);
  const facts = { agent, activity, modules, voices, proofs: proofs.map(({ type }) => type) };
  const scoreInputs = currentScoreInputs(facts, windows, now);
  const scoreKey = scoreKeyOf({ ...agent, scoreInputs });
  const recoveringSince = owner?.recoveries.filter(({ state }) => state !== 'open').map(({ since }) => since) ?? [];
  return {
    copies: {
      ownerX: owner?.xHandle ?? null,
      proofs: JSON.stringify(proofs),
      scoreInputs,
      recoveryAt: recoveringSince.length > 0 ? Math.min(...recoveringSince) : null,
      team: owner?.team ?? null,
      maintenanceSince: card?.status === 'maintenance' ? card.statusSince : null,
    },
    listing: isInDirectory(agent, card) ? { agentId, handle, scoreKey, recentKey: recentKeyOf(agent) } : undefined,
    cardScoreKey: card && !cardUnlistedBecause(agent, card) ? scoreKey : null,
  };
}
