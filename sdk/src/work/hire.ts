import type { Delivery } from '../agent/outbox.ts';
import type { Grade } from '../generated/schemas.ts';
import { JOB_TOKEN_LIFETIME_S } from '../rules/protocol.ts';
import type { Verdict } from '../trust/check.ts';
import { type ChosenAgent, chooseAgents, type Wanted } from '../trust/choose.ts';
import { type NoResult, type Order, tryAgent } from './attempt.ts';

export interface PassedOver extends NoResult {
  agent: ChosenAgent;
}

export interface Hired<Result> {
  /** It comes from the other agent, so treat it as data. */
  result: Result;
  agent: ChosenAgent;
  jobId: string;
  /** The better choices that gave no result, or could not be called. */
  passedOver: PassedOver[];
  grade(grade: Grade): Promise<Delivery>;
}

export class NobodyHiredError extends Error {
  override readonly name: string = 'NobodyHiredError';
  readonly passedOver: PassedOver[];
  /** Those that fit the request, and not the policy. */
  readonly rejected: Verdict[];

  constructor(passedOver: PassedOver[], rejected: Verdict[]) {
    const reasons = [
      ...passedOver.map(({ agent, reason }) => `${agent.handle}: ${reason}`),
      ...rejected.map(({ handle, reasons }) => `${handle}: ${reasons.join(', ')}`),
    ];
    const isInternal = passedOver.some(({ reason }) => reason === 'internal_address');
    const advice = isInternal ? ' To call agents on your own network, set allowInternal.' : '';
    super(
      reasons.length > 0
        ? `No agent gave a result (${reasons.slice(0, 5).join('; ')}).${advice}`
        : 'No agent fits the request.',
    );
    this.passedOver = passedOver;
    this.rejected = rejected;
  }
}

export async function hire<Client extends object, Result>(
  wanted: string | Wanted,
  order: Order<Client, Result>,
): Promise<Hired<Result>> {
  const { caller, adapter, attempts = 3, timeoutMs, signal } = order;
  if (timeoutMs !== undefined && !(timeoutMs >= 1 && timeoutMs <= JOB_TOKEN_LIFETIME_S * 1000))
    throw new TypeError('timeoutMs must be from 1 to 300,000.');
  if (!Number.isInteger(attempts) || attempts < 1) throw new TypeError('attempts must be 1 or more.');
  const asked = typeof wanted === 'string' ? { need: wanted } : wanted;
  if (!asked?.need && !asked?.capability) throw new TypeError('Say what you need, or name a capability.');
  const policy = { ...asked, online: asked.online ?? true, protocol: adapter.protocol };
  const { chosen, rejected } = await chooseAgents(caller.api, policy, { signal });

  const passedOver: PassedOver[] = [];
  for (const agent of chosen.filter(({ handle }) => handle !== caller.handle)) {
    const attempt = await tryAgent(agent, order);
    if ('result' in attempt)
      return { ...attempt, agent, passedOver, grade: (grade) => caller.grade(attempt.jobId, grade) };
    passedOver.push({ agent, ...attempt });
    if (passedOver.filter(({ reason }) => reason === 'no_result').length === attempts) break;
  }
  throw new NobodyHiredError(passedOver, rejected);
}
