import type { AgentCard, AgentPolicy, AgentState, ProofType, RejectionReason } from '../generated/schemas.ts';
import { assertPolicy } from './policy.ts';

/** What is known of an agent. A fact that is missing meets no requirement. */
export interface AgentFacts {
  state: AgentState;
  score?: number;
  proofs?: ProofType[];
  online?: boolean;
  team?: string | null;
  card?: { content: AgentCard; publishedDigest: string; computedDigest: string };
}

type Failures = Partial<Record<RejectionReason, boolean>>;

/** Every reason for which an agent does not meet a policy; none if it does. */
export function judgeAgent(facts: AgentFacts, policy: AgentPolicy): RejectionReason[] {
  assertPolicy(policy);
  if (facts.state !== 'claimed') return [facts.state === 'suspended' ? 'suspended' : 'not_claimed'];
  const failures: Failures = {
    score_too_low: policy.min_score !== undefined && !(Number(facts.score) >= policy.min_score),
    proof_missing: policy.proofs?.some((type) => !facts.proofs?.includes(type)),
    wrong_team: policy.teams && !policy.teams.includes(facts.team ?? ''),
    offline: policy.online && facts.online !== true,
    ...cardFailures(facts, policy),
  };
  return (Object.keys(failures) as RejectionReason[]).filter((reason) => failures[reason]);
}

function cardFailures({ card }: AgentFacts, { capability, protocol, card_digest: pinned }: AgentPolicy): Failures {
  if (card && card.computedDigest !== card.publishedDigest) return { card_corrupt: true };
  if (!capability && !protocol && !pinned) return {};
  if (!card) return { no_card: true };
  const { status, capabilities, endpoints } = card.content;
  return {
    card_not_active: status !== 'active',
    card_changed: pinned !== undefined && pinned !== card.computedDigest,
    capability_missing: capability !== undefined && !capabilities.some(({ id }) => id === capability),
    protocol_missing: protocol !== undefined && !endpoints.some((endpoint) => endpoint.protocol === protocol),
  };
}
