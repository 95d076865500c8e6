import { ConnectionError, isVraiError, NotFromVraiError } from '../client/errors.ts';
import type { Vrai } from '../client/index.ts';
import { GRADE_VALUES, OUTCOME_VALUES } from '../generated/enums.ts';
import type { Grade, Outcome } from '../generated/schemas.ts';
import type { Notes } from './notes.ts';

const JOB_ID = /^job_[0-9A-Z]{26}$/;
const UNSENT = /^unsent-(grade|outcome)-(job_[0-9A-Z]{26})$/;
const ANSWERS: Record<Kind, readonly string[]> = { grade: GRADE_VALUES, outcome: OUTCOME_VALUES };
const SENDING = { timeoutMs: 5000 };
const RETRY_MS = 15_000;

type Kind = 'grade' | 'outcome';

/** `kept` means that Vrai could not take it just now, and that it will be sent later. */
export type Delivery = 'sent' | 'kept';

function isOutage(error: unknown): boolean {
  const isSilence = error instanceof ConnectionError || error instanceof NotFromVraiError;
  return isSilence || isVraiError(error, 'unavailable', 'rate_limited', 'internal');
}

/** Sends an agent's grades and outcomes, and keeps each one that Vrai cannot take until it can. */
export class Outbox {
  readonly #client: Vrai;
  readonly #notes: Notes;
  #retry: NodeJS.Timeout | undefined;
  #flushed: Promise<unknown> = Promise.resolve();

  constructor(client: Vrai, notes: Notes) {
    this.#client = client;
    this.#notes = notes;
  }

  async send(kind: Kind, jobId: string, answer: Grade | Outcome): Promise<Delivery> {
    // Vrai may not be there to refuse them, and the id becomes part of a file's name.
    if (!JOB_ID.test(jobId)) throw new TypeError("A job's id is job_ and 26 capital letters and digits.");
    if (!ANSWERS[kind].includes(answer)) throw new TypeError(`The ${kind} must be one of ${ANSWERS[kind].join(', ')}.`);
    try {
      await this.#deliver(kind, jobId, answer);
      return 'sent';
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
    const name = `unsent-${kind}-${jobId}`;
    // As at Vrai, the first answer stands.
    if ((await this.#notes.read(name)) === undefined) await this.#notes.save(name, answer);
    this.#retryLater();
    return 'kept';
  }

  /** Sends what was kept, and gives how many are left. */
  flush(): Promise<number> {
    const flushing = this.#flushed.then(() => this.#sendKept());
    this.#flushed = flushing.catch(() => {});
    return flushing;
  }

  async #sendKept(): Promise<number> {
    const names = (await this.#notes.names()).filter((name) => UNSENT.test(name));
    for (const [done, name] of names.entries()) {
      const [, kind, jobId = ''] = UNSENT.exec(name) ?? [];
      const answer = (await this.#notes.read(name))?.trim();
      try {
        if (answer) await this.#deliver(kind as Kind, jobId, answer);
      } catch (error) {
        // A refusal of the answer itself is for good. Anything else, a key that does not work too, may pass.
        const isRefused = isVraiError(error) && [404, 409, 422].includes(error.status);
        if (!isRefused && !isVraiError(error, 'forbidden')) {
          this.#retryLater();
          return names.length - done;
        }
      }
      await this.#notes.remove(name);
    }
    return 0;
  }

  #deliver(kind: Kind, jobId: string, answer: string): Promise<void> {
    return kind === 'grade'
      ? this.#client.gradeJob(jobId, { grade: answer as Grade }, SENDING)
      : this.#client.recordOutcome(jobId, { outcome: answer as Outcome }, SENDING);
  }

  /** The timer keeps no process alive. What is in a folder goes with the next check-in of any process. */
  #retryLater(): void {
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      this.flush().catch(() => {});
    }, RETRY_MS).unref();
  }
}
