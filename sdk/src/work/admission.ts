import type { Agent } from '../agent/agent.ts';
import { warn } from '../agent/scheduler.ts';
import { isVraiError } from '../client/errors.ts';
import type { AgentPolicy, JobClaims, Outcome } from '../generated/schemas.ts';
import { judgeAgent } from '../trust/judge.ts';
import { assertPolicy } from '../trust/policy.ts';
import { SHIELD_FRESH_MS } from '../trust/shield-list.ts';
import { TokenError } from '../trust/token-error.ts';
import { createVerifier, type Verifier } from '../trust/verifier.ts';
import { OpenJob } from './open-job.ts';

export interface AdmissionOptions extends Pick<AgentPolicy, 'teams' | 'min_score'> {
  /** Hears of what goes wrong in the background, such as an outcome that Vrai refused. The default is a warning. */
  onError?: (error: unknown) => void;
  /** The time in milliseconds. The default is `Date.now`. */
  now?: () => number;
}

/** Why a request is turned away. It holds nothing of the token. */
export interface TurnedAway {
  status: 401 | 403 | 503;
  code: string;
  message: string;
}

const MESSAGES: Record<string, string> = {
  token_missing: 'This agent works on Vrai jobs. Open one, and send its token in the header Vrai-Job.',
  job_over: 'This job is over. Open another.',
  wrong_team: 'This agent takes no jobs from your team.',
  score_too_low: 'This agent takes no jobs from an agent with your score.',
  keys_unavailable: 'This agent cannot check tokens until it has reached Vrai.',
};

const turnAway = (status: TurnedAway['status'], code: string): TurnedAway => ({
  status,
  code,
  message: MESSAGES[code] ?? '',
});

/** Decides which tokens a callee takes, and keeps track of their jobs. */
export class Admission {
  readonly #agent: Agent;
  readonly #policy: AgentPolicy;
  readonly #onError: (error: unknown) => void;
  readonly #now: () => number;
  readonly #jobs = new Map<string, OpenJob>();
  readonly #upkeep: NodeJS.Timeout;
  #checker: Promise<{ verifier: Verifier; audience: string } | undefined> | undefined;

  constructor(agent: Agent, { onError = warn, now = Date.now, ...policy }: AdmissionOptions) {
    const [unknown] = Object.keys(policy).filter((key) => key !== 'teams' && key !== 'min_score');
    if (unknown)
      throw new TypeError(`A gate has no option ${JSON.stringify(unknown)}. Its policy is teams and min_score.`);
    assertPolicy(policy);
    this.#agent = agent;
    this.#policy = policy;
    this.#onError = onError;
    this.#now = now;
    this.#upkeep = setInterval(() => this.#keepUp(), SHIELD_FRESH_MS).unref();
    void this.#keepUp();
  }

  /** `ending` is the MCP session that the request would end. A job may end its own after the outcome too. */
  async admit(token: string | undefined, ending: string | undefined): Promise<OpenJob | TurnedAway> {
    if (!token) return turnAway(401, 'token_missing');
    const checker = await this.#ready();
    if (!checker) return turnAway(503, 'keys_unavailable');
    let claims: JobClaims;
    try {
      claims = await checker.verifier.verifyJobToken(token, checker);
    } catch (error) {
      if (!(error instanceof TokenError)) throw error;
      return { status: error.reason === 'keys_unavailable' ? 503 : 401, code: error.reason, message: error.message };
    }

    const job = this.#jobs.get(claims.job_id) ?? new OpenJob(claims, (outcome) => this.#record(claims.job_id, outcome));
    this.#jobs.set(job.id, job);
    const [reason] = judgeAgent({ state: 'claimed', score: claims.score.value, team: claims.team }, this.#policy);
    if (!reason) return job.isOver && !(ending && job.sessions.has(ending)) ? turnAway(401, 'job_over') : job;
    // The caller gets no result, and a true record says so.
    void job.record('failed');
    return turnAway(403, reason);
  }

  async close(): Promise<void> {
    clearInterval(this.#upkeep);
    await Promise.all([...this.#jobs.values()].map((job) => job.settle()));
    await this.#agent.sendKept();
  }

  /** A callee may start while Vrai is down, so a failure is tried again. */
  #ready(): Promise<{ verifier: Verifier; audience: string } | undefined> {
    const { api: client } = this.#agent;
    const briefly = { timeoutMs: 5000, maxRetries: 0 };
    this.#checker ??= Promise.all([client.getMe(briefly), client.getService(briefly)]).then(
      ([{ agent_id: audience }, { public_url: issuer }]) => ({
        audience,
        verifier: createVerifier({ issuer, client, now: this.#now, onError: this.#onError }),
      }),
      (error) => {
        this.#checker = undefined;
        return void this.#onError(error);
      },
    );
    return this.#checker;
  }

  async #keepUp(): Promise<void> {
    for (const job of this.#jobs.values()) {
      if (this.#now() < job.caller.exp * 1000 || !job.isIdle) continue;
      this.#jobs.delete(job.id);
      void job.settle();
    }
    await (await this.#ready())?.verifier.refresh();
  }

  async #record(jobId: string, outcome: Outcome): Promise<void> {
    await this.#agent.recordOutcome(jobId, outcome).catch((error) => {
      // Ratings can be open without Ledger.
      if (!isVraiError(error, 'module_not_active')) this.#onError(error);
    });
  }
}
