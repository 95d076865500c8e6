import { hostname } from 'node:os';
import type { Vrai } from '../client/index.ts';
import { HOUR_S } from '../rules/time.ts';
import type { Clock } from './clock.ts';

const TTL_S = { least: 15, usual: 30, most: HOUR_S };
/** So that one renewal can fail without the lease running out. */
const RENEWALS_PER_TTL = 3;
/** A renewal in flight and the end of the lease both fit in the ten seconds that Docker gives a container to stop. */
const TIMEOUT_MS = 4000;
/** Bounds how long an agent with a long lease looks offline after a failed first renewal. */
const LONGEST_RETRY_MS = 10_000;

export interface PresenceOptions {
  /** How long the agent still counts as online after this process dies: 15 to 3,600 seconds, by default 30. */
  ttlS?: number;
  /** Must differ between replicas. The default is the host's name and a random ending. */
  instance?: string;
}

/** The presence lease of this process. */
export class Presence {
  readonly #client: Vrai;
  readonly #clock: Clock;
  readonly #ttlS: number;
  readonly #instance: string;

  constructor(client: Vrai, clock: Clock, { ttlS = TTL_S.usual, instance }: PresenceOptions) {
    if (!Number.isInteger(ttlS) || ttlS < TTL_S.least || ttlS > TTL_S.most) {
      throw new TypeError(`A presence lease lasts a whole number of seconds from ${TTL_S.least} to ${TTL_S.most}.`);
    }
    this.#client = client;
    this.#clock = clock;
    this.#ttlS = ttlS;
    // Replicas can share a host name, and in containers a process id too.
    this.#instance = instance || `${hostname().slice(0, 200)}-${crypto.randomUUID().slice(0, 8)}`;
  }

  /** Renews the lease until the signal aborts, and then ends it. A run of like failures is reported once. */
  async hold(signal: AbortSignal, report: (error: unknown) => void): Promise<void> {
    const instance = this.#instance;
    // Without the signal: an abandoned renewal could arrive after the end of the lease, and start it again.
    const options = { timeoutMs: TIMEOUT_MS, maxRetries: 0 };
    const gapMs = (this.#ttlS * 1000) / RENEWALS_PER_TTL;
    let failure: string | undefined;
    if (signal.aborted) return;

    while (!signal.aborted) {
      const startedAt = this.#clock.now();
      try {
        await this.#client.renewPresence({ ttl_s: this.#ttlS, instance }, options);
        failure = undefined;
      } catch (error) {
        if (String(error) !== failure) report(error);
        failure = String(error);
      }
      const waitMs = failure ? Math.min(gapMs, LONGEST_RETRY_MS) : gapMs;
      const spentMs = Math.max(this.#clock.now() - startedAt, 0);
      await this.#clock.sleep(Math.max(waitMs - spentMs, 0), signal).catch(() => {});
    }
    await this.#client.endPresence({ instance }, options).catch(report);
  }
}
