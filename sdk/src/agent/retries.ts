import { ConnectionError, isVraiError } from '../client/errors.ts';

/** From the start of one try to the start of the next, so that all fit in ten minutes even if each one times out. */
const GAPS_S = [60, 120, 240];

export function mayPassSoon(error: unknown): boolean {
  if (isVraiError(error, 'unavailable')) return error.retryAfterS <= Math.max(...GAPS_S);
  return error instanceof ConnectionError || isVraiError(error, 'internal');
}

export function askedWaitS(error: unknown): number {
  return isVraiError(error, 'rate_limited', 'unavailable') ? error.retryAfterS : 0;
}

/** Paces the tries of a call that has ten minutes to succeed. Times are in seconds. */
export class Retries {
  #failures = 0;
  #pause = { from: 0, until: 0 };

  /** A pause ends when the clock is put back. */
  nextAt(now: number): number {
    return now >= this.#pause.from ? this.#pause.until : 0;
  }

  /** Pauses after a try that failed, or gives false when that was the last. */
  backOff(error: unknown, startedAt: number, now: number): boolean {
    const gapS = GAPS_S[this.#failures++];
    if (gapS) this.#pause = { from: now, until: Math.max(startedAt + gapS, now + askedWaitS(error)) };
    return gapS !== undefined;
  }

  startOver(pause = { from: 0, until: 0 }): void {
    this.#failures = 0;
    this.#pause = pause;
  }
}
