import {
  type AgentState,
  computeScore,
  computeSignature,
  type ManagedAgent,
  type ModelFamily,
  type OwnRecord,
  type Proof,
  type Runtime,
  type Score,
  type ScoreInputs,
  type ScoreSummary,
  type SuspensionReason,
  toTimestamp,
  type UntrustedText,
} from '@vrai/sdk';
import { isClaimed } from '../../access/agents.ts';
import type { Context } from '../../context.ts';
import type { Agent } from '../../storage/db.ts';
import { type LivenessState, livenessView } from '../liveness/liveness.ts';

// How the stored facts about an agent read in answers.

type Scored = Pick<Agent, 'scoreInputs' | 'suspendedFor'>;

export function stateOf(agent: Pick<Agent, 'claimedAt' | 'suspendedFor'>): AgentState {
  if (agent.suspendedFor) return 'suspended';
  return isClaimed(agent) ? 'claimed' : 'unclaimed';
}

/** How an agent's own record and its profile both begin. */
export function identityOf(
  agent: Agent,
): Pick<OwnRecord, 'agent_id' | 'handle' | 'claimed' | 'state' | 'runtime' | 'model_family'> {
  return {
    agent_id: agent.id,
    handle: agent.handle,
    claimed: isClaimed(agent),
    state: stateOf(agent),
    runtime: agent.runtime as Runtime,
    model_family: agent.modelFamily as ModelFamily,
  };
}

/** Version 2 of the database stored no method; those inputs are of method 0.2. */
export type StoredScoreInputs = ScoreInputs & { method?: string };

export function scoreInputsOf(agent: Scored): StoredScoreInputs | null {
  return agent.scoreInputs && !agent.suspendedFor ? JSON.parse(agent.scoreInputs) : null;
}

export function scoreOf(agent: Scored): Score | null {
  const inputs = scoreInputsOf(agent);
  return inputs && computeScore(inputs);
}

export function scoreSummaryOf(agent: Scored): ScoreSummary | null {
  const score = scoreOf(agent);
  return score && { value: score.value, state: score.state };
}

export function signatureOf(agent: Scored): string | null {
  const inputs = scoreInputsOf(agent);
  return inputs && computeSignature(inputs);
}

export function proofsOf(agent: Pick<Agent, 'proofs'>): Proof[] {
  return JSON.parse(agent.proofs);
}

export function descriptionOf(agent: Agent): UntrustedText | null {
  return agent.description as UntrustedText | null;
}

export function profileUrl({ publicUrl }: Context, { handle }: Pick<Agent, 'handle'>): string {
  return `${publicUrl}/a/${handle}`;
}

export function erc8004Url({ publicUrl }: Context, agentId: string): string {
  return `${publicUrl}/api/v1/agents/${agentId}/erc8004.json`;
}

export function managedView(
  context: Context,
  agent: Agent,
  liveness: LivenessState,
  owner: { name: string | null; isVouched: boolean },
): ManagedAgent {
  return {
    agent_id: agent.id,
    handle: agent.handle,
    state: stateOf(agent),
    claimed_at: toTimestamp(agent.claimedAt),
    ...livenessView(liveness),
    liveness: liveness.liveness,
    paused_until:
      liveness.liveness === 'paused' && (agent.pausedUntil ?? 0) > liveness.since
        ? toTimestamp(agent.pausedUntil)
        : null,
    team: agent.team,
    owner_id: agent.ownerId,
    owner_vouched: owner.isVouched,
    untrusted_owner_name: owner.name as UntrustedText | null,
    next_deadline_at: toTimestamp(liveness.deadline),
    score: scoreSummaryOf(agent),
    signature: signatureOf(agent),
    key_issued_at: toTimestamp(agent.keyIssuedAt),
    key_inherited: agent.keyReleasedAt !== null,
    suspension_reason: agent.suspendedFor as SuspensionReason | null,
    text_hidden: agent.textHiddenAt !== null,
    proofs: proofsOf(agent),
    erc8004_url: erc8004Url(context, agent.id),
    profile_url: profileUrl(context, agent),
    untrusted_description: descriptionOf(agent),
  };
}
