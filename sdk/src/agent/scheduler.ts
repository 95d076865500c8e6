import { isVraiError } from '../client/errors.ts';
import type { CheckIn } from '../generated/schemas.ts';
import { type Clock, secondsOn } from './clock.ts';
import { mayPassSoon, RETRY_PAUSES_S, type Schedule } from './schedule.ts';

/** Timers stand still while a machine sleeps, so no wait is long before the clock is read again. */
const LONGEST_WAIT_MS = 60_000;

export interface RunOptions {
  signal?: AbortSignal;
  /** Gets each answer. The schedule does not wait for it. */
  onCheckIn?: (answer: CheckIn) => unknown;
  /** Gets what a check-in or `onCheckIn` throws. The default prints a warning. */
  onError?: (error: unknown) => unknown;
}

export interface Scheduled {
  clock: Clock;
  schedule: Schedule;
  checkIn(signal?: AbortSignal): Promise<CheckIn>;
  finishRotation(signal?: AbortSignal): Promise<void>;
}

function warn(error: unknown): void {
  process.emitWarning(error instanceof Error ? error : String(error));
}

/** Sends check-ins as they fall due. No failure ends it. */
export class Scheduler {
  readonly #agent: Scheduled;
  readonly #options: RunOptions;
  #failures = 0;
  #pause = { from: 0, until: 0 };

  constructor(agent: Scheduled, options: RunOptions) {
    this.#agent = agent;
    this.#options = options;
  }

  /** Checks in if that is due, and gives the milliseconds to wait before the next step. */
  async step(): Promise<number> {
    if ((await this.#waitMs()) <= 0) await this.#checkIn();
    // The old key ends ten minutes after a rotation whose answer was lost, so this cannot wait for the hour.
    else await this.#agent.finishRotation(this.#options.signal);
    return Math.min(Math.max(await this.#waitMs(), 0), LONGEST_WAIT_MS);
  }

  async report(error: unknown): Promise<void> {
    try {
      await (this.#options.onError ?? warn)(error);
    } catch (failure) {
      warn(failure);
    }
  }

  async #waitMs(): Promise<number> {
    const { clock, schedule } = this.#agent;
    const now = secondsOn(clock);
    const pausedUntil = now >= this.#pause.from ? this.#pause.until : 0;
    return Math.max(await schedule.due(now), pausedUntil) * 1000 - clock.now();
  }

  async #checkIn(): Promise<void> {
    const { signal, onCheckIn } = this.#options;
    try {
      const answer = await this.#agent.checkIn(signal);
      this.#failures = 0;
      Promise.resolve(answer)
        .then(onCheckIn)
        .catch((error) => this.report(error));
    } catch (error) {
      signal?.throwIfAborted();
      if (mayPassSoon(error)) await this.#backOff(error);
      else this.#failures = 0;
      if (!isVraiError(error, 'heartbeat_too_soon')) void this.report(error);
    }
  }

  async #backOff(error: unknown): Promise<void> {
    const now = secondsOn(this.#agent.clock);
    const pauseS = RETRY_PAUSES_S[this.#failures++];
    if (pauseS) {
      const askedS = isVraiError(error, 'unavailable') ? error.retryAfterS : 0;
      this.#pause = { from: now, until: now + Math.max(pauseS, askedS) };
    } else {
      this.#failures = 0;
      await this.#agent.schedule.skip(now);
    }
  }
}
