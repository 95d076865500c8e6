import type { CallOptions, Vrai } from '../client/index.ts';
import { firstOf } from '../client/pagination.ts';
import type { Query } from '../generated/methods.ts';
import type { AgentPolicy, CardRecord } from '../generated/schemas.ts';
import { checkListedCard, type Verdict } from './check.ts';
import { assertPolicy } from './policy.ts';

const DEFAULT_CANDIDATES = 40;
const LOOKUPS_AT_ONCE = 8;

export interface ChooseOptions extends CallOptions {
  /** The most cards to read from each of at most two searches. The default is 40. */
  maxCandidates?: number;
}

export interface ChosenAgent extends Verdict {
  ok: true;
  agent_id: string;
  handle: string;
  card: Required<CardRecord>;
}

export interface Choice {
  /** Best score first. */
  chosen: ChosenAgent[];
  rejected: Verdict[];
  /** Whether the search stopped at `maxCandidates`, so that there may be more agents. */
  truncated: boolean;
}

/** Sorts the listed agents that have the policy's capability into those that meet all of it, and the rest. */
export async function chooseAgents(client: Vrai, policy: AgentPolicy, options: ChooseOptions = {}): Promise<Choice> {
  assertPolicy(policy);
  const { maxCandidates = DEFAULT_CANDIDATES, ...callOptions } = options;
  if (!Number.isInteger(maxCandidates) || maxCandidates < 1) throw new TypeError('maxCandidates must be 1 or more.');

  const search = (query: Query<'searchCards'>): Promise<CardRecord[]> =>
    firstOf(client.searchCards(query, callOptions), maxCandidates);

  const { capability, protocol, min_score, proofs, online } = policy;
  const cards = await search({ capability });
  const truncated = cards.length === maxCandidates;
  if (truncated && (protocol || online || proofs?.length)) {
    // A crowd of better-ranked agents that fail the policy must not hide those that meet it.
    cards.push(...(await search({ capability, protocol, min_score, proof: proofs?.[0], online: online || undefined })));
  }

  const candidates = [...new Map(cards.map((card) => [card.agent_id, card])).values()];
  const verdicts: Verdict[] = [];
  while (candidates.length > 0) {
    const batch = candidates.splice(0, LOOKUPS_AT_ONCE);
    verdicts.push(...(await Promise.all(batch.map((card) => checkListedCard(client, card, policy, callOptions)))));
  }
  return {
    chosen: verdicts.filter((verdict): verdict is ChosenAgent => verdict.ok),
    rejected: verdicts.filter(({ ok }) => !ok),
    truncated,
  };
}
