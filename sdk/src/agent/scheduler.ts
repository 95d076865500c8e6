import { isVraiError, NotFromVraiError } from '../client/errors.ts';
import type { Vrai } from '../client/index.ts';
import type { CheckIn } from '../generated/schemas.ts';
import { MINUTE_S } from '../rules/time.ts';
import { type Clock, secondsOn } from './clock.ts';
import { askedWaitS, mayPassSoon, Retries } from './retries.ts';
import type { SavedKeyClient } from './saved-key-client.ts';
import type { Schedule } from './schedule.ts';
import { urgentWarnings } from './urgent-notices.ts';

/** Timers stand still while a machine sleeps, so no wait is long before the clock is read again. */
const LONGEST_WAIT_MS = 60_000;

export interface SchedulerOptions {
  signal?: AbortSignal;
  /** Gets each answer. The schedule does not wait for it. The default warns of the notices that are urgent. */
  onCheckIn?: (answer: CheckIn) => unknown;
  /** Gets what a check-in, a presence lease or `onCheckIn` throws. The default prints a warning. */
  onError?: (error: unknown) => unknown;
}

export interface Scheduled {
  handle: string;
  clock: Clock;
  schedule: Schedule;
  client: Vrai;
  /** The same client, if the key is kept in the agent's folder. */
  saved: SavedKeyClient | undefined;
  checkIn(signal?: AbortSignal): Promise<CheckIn>;
}

export function warn(error: unknown): void {
  process.emitWarning(error instanceof Error ? error : String(error));
}

export async function report(error: unknown, { onError = warn }: SchedulerOptions): Promise<void> {
  try {
    await onError(error);
  } catch (failure) {
    warn(failure);
  }
}

/** Sends check-ins as they fall due. No failure ends it. */
export class Scheduler {
  readonly #agent: Scheduled;
  readonly #options: SchedulerOptions;
  readonly #checkIns = new Retries();
  readonly #rotations = new Retries();
  /** The idempotency key of the rotation that is being paced. */
  #rotationId: string | undefined;

  constructor(agent: Scheduled, options: SchedulerOptions) {
    this.#agent = agent;
    this.#options = options;
  }

  /** Checks in if that is due, and gives the milliseconds to wait before the next step. */
  async step(): Promise<number> {
    if ((await this.#waitMs()) <= 0) await this.#checkIn();
    else await this.#finishRotation();
    return Math.min(Math.max(await this.#waitMs(), 0), LONGEST_WAIT_MS);
  }

  async #waitMs(): Promise<number> {
    const { clock, schedule } = this.#agent;
    const now = secondsOn(clock);
    return Math.max(await schedule.due(now), this.#checkIns.nextAt(now)) * 1000 - clock.now();
  }

  async #checkIn(): Promise<void> {
    const { clock, schedule } = this.#agent;
    const { signal, onCheckIn = (answer) => urgentWarnings(answer).map(warn) } = this.#options;
    const startedAt = secondsOn(clock);
    try {
      const answer = await this.#agent.checkIn(signal);
      this.#checkIns.startOver();
      Promise.resolve(answer)
        .then(onCheckIn)
        .catch((error) => report(error, this.#options));
    } catch (error) {
      signal?.throwIfAborted();
      const now = secondsOn(clock);
      if (!mayPassSoon(error)) this.#checkIns.startOver();
      else if (!this.#checkIns.backOff(error, startedAt, now)) {
        this.#checkIns.startOver();
        await schedule.skip(now);
      }
      if (!isVraiError(error, 'heartbeat_too_soon')) void report(error, this.#options);
    }
  }

  /** The old key ends ten minutes after a rotation whose answer was lost, so this cannot wait for the hour. */
  async #finishRotation(): Promise<void> {
    const { clock, schedule, saved: client } = this.#agent;
    if (!client) return;
    const id = (await client.pendingRotation().catch(() => undefined))?.idempotencyKey;
    if (id !== this.#rotationId) this.#rotations.startOver();
    this.#rotationId = id;
    const startedAt = secondsOn(clock);
    if (!id || startedAt < this.#rotations.nextAt(startedAt)) return;

    const failure = await client.finishRotation(this.#options.signal);
    if (!failure) return;
    const { error } = failure;
    const now = secondsOn(clock);
    if (error instanceof NotFromVraiError || !this.#rotations.backOff(error, startedAt, now)) {
      const until = Math.max(await schedule.due(now), now + Math.max(askedWaitS(error), MINUTE_S));
      this.#rotations.startOver({ from: now, until });
    }
  }
}
