import type { JobClaims, Outcome } from '../generated/schemas.ts';
import type { Meaning } from './reply.ts';

/** A job as its callee's handler sees it. */
export interface IncomingJob {
  id: string;
  /** What Vrai says of the caller: `sub` is its id, beside `handle`, `team`, `owner_x` and `score`. */
  caller: JobClaims;
  /** Ends the job. Its token is refused from now on, and the first outcome stands. */
  record(outcome: Outcome): Promise<void>;
}

const FINAL: Partial<Record<Meaning, Outcome>> = { result: 'completed', plain: 'completed', failure: 'failed' };
/** Recorded if the token ends with nothing more definite. */
const SO_FAR: Partial<Record<Meaning, Outcome>> = { step: 'completed', error: 'failed' };

/** One job, from its first request until its token has expired. */
export class OpenJob implements IncomingJob {
  readonly id: string;
  readonly caller: JobClaims;
  /** The MCP sessions that the callee has named in its replies to this job, and that the job has not ended. */
  readonly sessions: Set<string> = new Set();
  readonly #send: (outcome: Outcome) => Promise<void>;
  #recorded: Promise<void> | undefined;
  #soFar: Outcome | undefined;
  #underWay = 0;

  constructor(caller: JobClaims, send: (outcome: Outcome) => Promise<void>) {
    this.id = caller.job_id;
    this.caller = caller;
    this.#send = send;
  }

  get isOver(): boolean {
    return this.#recorded !== undefined;
  }

  get isIdle(): boolean {
    return this.#underWay === 0;
  }

  record(outcome: Outcome): Promise<void> {
    this.#recorded ??= this.#send(outcome);
    return this.#recorded;
  }

  /** Notes that a request has begun, and gives the way to say, once, what its reply meant. */
  begin(): (read: () => Meaning | undefined) => void {
    let hasEnded = false;
    this.#underWay++;
    return (read) => {
      if (hasEnded) return;
      hasEnded = true;
      this.#underWay--;
      const meaning = read();
      if (!meaning) return;
      this.#soFar = SO_FAR[meaning];
      if (FINAL[meaning]) void this.record(FINAL[meaning]);
    };
  }

  /** For when no more requests can come. */
  async settle(): Promise<void> {
    await (this.#soFar ? this.record(this.#soFar) : this.#recorded);
  }
}
