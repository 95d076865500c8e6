import { isVraiError } from '../client/index.ts';
import type { AgentPolicy, KeySet, ProofType } from '../generated/schemas.ts';
import { toTimestamp } from '../rules/time.ts';
import { audienceOrigin } from '../trust/audience.ts';
import { checkAgent, chooseAgents, createVerifier, recomputeScore, TokenError, type Verdict } from '../trust/index.ts';
import { EXIT, Failure } from './failure.ts';
import { readSecret } from './input.ts';
import { readJsonFile } from './json-file.ts';
import { columns, printLines } from './output.ts';
import type { Session } from './session.ts';

interface PolicyOptions extends Pick<AgentPolicy, 'capability' | 'protocol' | 'online'> {
  need?: string;
  team?: string[];
  minScore?: number;
  proof?: ProofType[];
  cardDigest?: string;
}

export async function attestation(session: Session, agent: string | undefined): Promise<void> {
  const signed = await session.client().getAttestation(await session.namedOrOwn(agent));
  session.show(signed, [signed.token]);
}

export async function token(session: Session, address: string): Promise<void> {
  const audience = audienceOrigin(address);
  if (!audience)
    throw new TypeError('The audience must be an origin with no path, such as https://translator.example.');
  const signed = await (await session.agent()).api.createIdentityToken({ audience });
  session.show(signed, [signed.token]);
}

export async function verify(
  session: Session,
  options: { audience?: string; keys?: string; team?: string[] },
): Promise<void> {
  const { audience } = options;
  const keys = options.keys === undefined ? undefined : ((await readJsonFile(options.keys)).value as KeySet);
  if (keys !== undefined && !Array.isArray(keys?.keys))
    throw new Failure('invalid_file', `${options.keys} is not a key set.`);
  const onError = (error: unknown): void =>
    printLines([`vrai: Voided tokens could not be looked up. ${(error as Error).message}`], process.stderr);
  const client = session.client();
  const verifier = createVerifier({ issuer: client.origin, keys, client, teams: options.team, onError });
  const text = await readSecret('Token: ');
  const [kind, checking]: [string, Promise<{ exp: number }>] =
    audience === undefined
      ? ['attestation', verifier.verifyAttestation(text)]
      : audience.startsWith('agt_')
        ? ['job token', verifier.verifyJobToken(text, { audience })]
        : ['identity token', verifier.verifyIdentityToken(text, { audience })];
  const claims = await checking.catch((error) => {
    if (!(error instanceof TokenError)) throw error;
    const advice =
      error.reason === 'wrong_kind' ? '\nGive --audience for an identity token or a job token, and only then.' : '';
    throw new Failure(
      error.reason,
      error.message + advice,
      error.reason === 'keys_unavailable' ? EXIT.later : EXIT.refused,
    );
  });
  const shown = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
  session.show(claims, [
    `A valid ${kind}, until ${toTimestamp(claims.exp)}.`,
    ...columns(Object.entries(claims).map(([name, value]) => [name, shown(value)])),
  ]);
}

function policyOf({ minScore, proof, cardDigest, team, ...rest }: Omit<PolicyOptions, 'need'>): AgentPolicy {
  return { ...rest, min_score: minScore, proofs: proof, card_digest: cardDigest, teams: team };
}

async function checkEach(session: Session, agents: string[], policy: AgentPolicy): Promise<Verdict[]> {
  const client = session.client();
  const verdicts: Verdict[] = [];
  for (const agent of agents) {
    const verdict = await checkAgent(client, agent, policy);
    // These are about the reader, and say nothing of the agent.
    if (isVraiError(verdict.error, 'authentication_required', 'rate_limited')) throw verdict.error;
    verdicts.push({ ...verdict, handle: verdict.handle ?? agent });
  }
  return verdicts;
}

/** Without the card, so that no agent's own text reaches a reader who did not ask for it. */
function briefly({
  ok,
  agent_id,
  handle,
  reasons,
  card,
}: Verdict): Omit<Verdict, 'card'> & { card_digest: string | null } {
  return { ok, agent_id, handle, reasons, card_digest: card?.digest ?? null };
}

export async function check(session: Session, agents: string[], options: PolicyOptions): Promise<void> {
  const verdicts = await checkEach(session, agents, policyOf(options));
  const unread = verdicts.find(({ error }) => error);
  if (unread) throw unread.error;
  const ok = verdicts.every((verdict) => verdict.ok);
  const rows = verdicts.map(({ ok, handle, reasons }) => [handle ?? '', ok ? 'passes' : 'fails', reasons.join(', ')]);
  session.showVerdict(ok, { ok, agents: verdicts.map(briefly) }, columns(rows));
}

export async function choose(session: Session, agents: string[], { need, ...options }: PolicyOptions): Promise<void> {
  const policy = policyOf(options);
  if (need !== undefined && agents.length > 0)
    throw new TypeError('Give --need to search, or agents to check, not both.');
  const choice = agents.length > 0 ? undefined : await chooseAgents(session.client(), { need, ...policy });
  const brief = (choice ? [...choice.chosen, ...choice.rejected] : await checkEach(session, agents, policy)).map(
    briefly,
  );
  const chosen = brief.filter(({ ok }) => ok);
  const truncated = choice?.truncated ?? false;
  session.showVerdict(chosen.length > 0, { chosen, rejected: brief.filter(({ ok }) => !ok), truncated }, [
    ...columns(brief.map(({ ok, handle, reasons }) => [handle ?? '', ok ? 'chosen' : 'rejected', reasons.join(', ')])),
    chosen.length === 0 && (need && brief.length === 0 ? 'Nothing matches.' : 'No agent meets the policy.'),
    truncated && 'Only the best-ranked agents were looked at.',
  ]);
}

export async function score(session: Session, agent: string | undefined): Promise<void> {
  const check = await recomputeScore(session.client(), await session.namedOrOwn(agent));
  const { matches, differences, published, recomputed } = check;
  if (!published || !recomputed) {
    return session.showVerdict(false, check, ['The agent has no score: it is unclaimed or suspended.']);
  }
  const rows = published.components.map(({ name, value }, index) => [
    name,
    String(value ?? '-'),
    String(recomputed.components[index]?.value ?? '-'),
  ]);
  session.showVerdict(matches, check, [
    ...columns([['', 'PUBLISHED', 'RECOMPUTED'], ...rows, ['score', `${published.value}`, `${recomputed.value}`]]),
    matches ? 'The score matches.' : `The score does not match: ${differences.join(', ')}.`,
  ]);
}
