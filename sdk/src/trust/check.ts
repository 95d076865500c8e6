import { ignoring } from '../client/errors.ts';
import { type CallOptions, isVraiError, type Vrai } from '../client/index.ts';
import type { AgentPolicy, CardRecord, PolicyVerdict, Profile, ProofType } from '../generated/schemas.ts';
import { cardDigest } from '../rules/card/digest.ts';
import { type AgentFacts, judgeAgent } from './judge.ts';
import { assertPolicy } from './policy.ts';

export interface Verdict extends PolicyVerdict {
  /** With `lookup_failed`: what went wrong. */
  error?: unknown;
}

type Subject = Pick<Verdict, 'agent_id' | 'handle' | 'card'>;

/** Whether one agent, named by id or handle, meets a policy. One that cannot be looked up does not. */
export async function checkAgent(
  client: Vrai,
  agent: string,
  policy: AgentPolicy,
  options: CallOptions = {},
): Promise<Verdict> {
  assertPolicy(policy);
  const fresh = { ...options, fresh: true };
  return failingClosed({ agent_id: null, handle: null, card: null }, options, async () => {
    const profile = await client.getAgent(agent, fresh);
    // By id from here on, since a handle can pass to another agent.
    const { agent_id: id, handle } = profile;
    const card = await findCard(client, id, fresh);
    const status = !card && (policy.online || policy.teams) ? await client.getStatus(id, fresh) : undefined;
    const { online, team } = card ?? { online: status?.liveness === 'online', team: status?.team };
    return verdictOn({ agent_id: id, handle, card }, { ...factsOf(profile), online, team }, policy);
  });
}

/** The agent's public card, or null if it has none. */
export async function findCard(client: Vrai, agent: string, options?: CallOptions): Promise<CardRecord | null> {
  return (await client.getCard(agent, {}, options).catch(ignoring('not_found'))) ?? null;
}

/** Judges a card that a search found. It holds every fact but the proofs. */
export function checkListedCard(card: CardRecord, proofs: ProofType[], policy: AgentPolicy): Promise<Verdict> {
  const subject = { agent_id: card.agent_id, handle: card.handle, card };
  const state = card.score ? 'claimed' : 'unclaimed';
  return failingClosed(subject, {}, () =>
    verdictOn(subject, { state, score: card.score?.value, proofs, online: card.online, team: card.team }, policy),
  );
}

function factsOf({ state, score, proofs }: Profile): AgentFacts {
  return { state, score: score?.value, proofs: proofs.map(({ type }) => type) };
}

async function verdictOn(subject: Subject, facts: AgentFacts, policy: AgentPolicy): Promise<Verdict> {
  const reasons = judgeAgent({ ...facts, card: subject.card ? await cardFacts(subject.card) : undefined }, policy);
  return { ok: reasons.length === 0, reasons, ...subject };
}

async function cardFacts({ untrusted_card: content, digest }: CardRecord): Promise<AgentFacts['card']> {
  if (!content) throw new TypeError('The card record came without its card.');
  return { content, publishedDigest: digest, computedDigest: await cardDigest(content) };
}

async function failingClosed(subject: Subject, options: CallOptions, check: () => Promise<Verdict>): Promise<Verdict> {
  try {
    return await check();
  } catch (error) {
    options.signal?.throwIfAborted();
    if (isVraiError(error, 'not_found')) return { ok: false, reasons: ['not_found'], ...subject };
    return { ok: false, reasons: ['lookup_failed'], ...subject, error };
  }
}
