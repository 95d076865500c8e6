import type { CallOptions, Vrai } from '../client/index.ts';
import { firstOf } from '../client/pagination.ts';
import type { Query } from '../generated/methods.ts';
import type { AgentCard, AgentPolicy, CardRecord, ProofType } from '../generated/schemas.ts';
import { isRecord } from '../rules/json.ts';
import { checkListedCard, type Verdict } from './check.ts';
import { orderByGrades } from './order-by-grades.ts';
import { assertPolicy } from './policy.ts';

const DEFAULT_CANDIDATES = 40;

export interface Wanted extends AgentPolicy {
  /** The task in plain language. */
  need?: string;
}

export interface ChooseOptions extends CallOptions {
  /** The most cards to read from each search. The default is 40. */
  maxCandidates?: number;
}

export interface ChosenAgent extends Verdict {
  ok: true;
  agent_id: string;
  handle: string;
  card: CardRecord & { untrusted_card: AgentCard };
}

export interface Choice {
  /** The closest to the need first, or without one the best score first. With Ratings, grades order the closest. */
  chosen: ChosenAgent[];
  rejected: Verdict[];
  /** Whether the search stopped at `maxCandidates`, so that there may be more agents. */
  truncated: boolean;
}

/** Sorts the listed agents that fit the need and have the capability into those that meet the whole policy, and the rest. */
export async function chooseAgents(client: Vrai, wanted: Wanted, options: ChooseOptions = {}): Promise<Choice> {
  if (!isRecord(wanted)) throw new TypeError('A policy must be an object.');
  const { need, ...policy }: Wanted = wanted;
  assertPolicy(policy);
  // An empty one would let every agent through.
  if (need !== undefined && (typeof need !== 'string' || !need.trim())) throw new TypeError('need must be some text.');
  const { maxCandidates = DEFAULT_CANDIDATES, ...callOptions } = options;
  if (!Number.isInteger(maxCandidates) || maxCandidates < 1) throw new TypeError('maxCandidates must be 1 or more.');

  const { capability, protocol, min_score, proofs = [], online, teams } = policy;
  const holders = new Map<ProofType, Set<string>>(proofs.map((proof) => [proof, new Set()]));
  const search = (query: Query<'searchCards'>): Promise<CardRecord[]> =>
    firstOf(client.searchCards(query, { ...callOptions, fresh: true }), maxCandidates);

  /** A filter keeps the order, so the same search with a proof added reaches every candidate that has the proof. */
  async function findCandidates(query: Query<'searchCards'>): Promise<CardRecord[]> {
    const found = await search(query);
    for (const [proof, ids] of found.length > 0 ? holders : []) {
      const proven = proof === query.proof ? found : await search({ ...query, proof, text: 'none' });
      for (const { agent_id: id } of proven) ids.add(id);
    }
    return found;
  }

  const cards = await findCandidates({ need, capability });
  const truncated = cards.length === maxCandidates;
  if (truncated && (protocol || online || min_score || teams || proofs.length > 0)) {
    // A crowd of better-ranked agents that fail the policy must not hide those that meet it.
    const narrowed = { need, capability, protocol, min_score, proof: proofs[0], online: online || undefined };
    for (const team of new Set(teams ?? [undefined])) cards.push(...(await findCandidates({ ...narrowed, team })));
  }

  const candidates = [...new Map(cards.map((card) => [card.agent_id, card])).values()];
  const proofsOf = ({ agent_id: id }: CardRecord): ProofType[] => proofs.filter((proof) => holders.get(proof)?.has(id));
  const verdicts = await Promise.all(candidates.map((card) => checkListedCard(card, proofsOf(card), policy)));
  const passed = verdicts.filter((verdict): verdict is ChosenAgent => verdict.ok);
  return {
    chosen: await orderByGrades(client, passed, callOptions),
    rejected: verdicts.filter(({ ok }) => !ok),
    truncated,
  };
}
