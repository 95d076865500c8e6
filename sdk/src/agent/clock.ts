import { sleep } from '../client/sleep.ts';

/** Give your own to test an agent without waiting. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Rejects when the signal aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = { now: () => Date.now(), sleep };

export const secondsOn = (clock: Clock): number => Math.floor(clock.now() / 1000);
