import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { LRUCache } from 'lru-cache';
import type { ContractLimit } from '../generated/operations.ts';
import type { Clock } from './clock.ts';
import { Refusal } from './refusal.ts';

interface Limit {
  count: number;
  windowS: number;
  /** Going past the count starts a whole window of refusals. */
  locksOut?: true;
}

export type LimitName = ContractLimit | 'registered_hourly' | 'registered_daily' | 'failed_authentication';

const LIMITS: Record<LimitName, Limit> = {
  check_in: { count: 60, windowS: HOUR_S, locksOut: true },
  agent: { count: 720, windowS: HOUR_S },
  rotation: { count: 10, windowS: HOUR_S },
  owner_link: { count: 10, windowS: HOUR_S },
  attempt: { count: 30, windowS: HOUR_S },
  public: { count: 600, windowS: MINUTE_S },
  page: { count: 600, windowS: MINUTE_S },
  register: { count: 600, windowS: MINUTE_S },
  registered_hourly: { count: 10, windowS: HOUR_S },
  registered_daily: { count: 50, windowS: DAY_S },
  failed_authentication: { count: 60, windowS: MINUTE_S },
};

// Bounds memory. Whoever is near a limit has called recently, and so is the last to be forgotten.
const CALLERS_REMEMBERED = 50_000;

interface Usage {
  used: number;
  endsAt: number;
}

/** Counts in fixed windows that begin with a caller's first request. Each instance counts for itself. */
export class RateLimits {
  readonly #clock: Clock;
  readonly #scale: number;
  readonly #usage: Partial<Record<LimitName, LRUCache<string, Usage>>> = {};

  constructor(clock: Clock, scale: number) {
    this.#clock = clock;
    this.#scale = scale;
  }

  scaled(count: number): number {
    return Math.max(1, Math.round(count * this.#scale));
  }

  /** Counts one use against every limit named, or against none if one of them refuses. */
  spend(names: readonly LimitName[], caller: string): void {
    const now = this.#clock.now();
    let waitS = 0;
    const usages = names.map((name) => {
      const { count, windowS, locksOut } = LIMITS[name];
      const usage = this.#current(name, caller, now);
      if (usage.used < this.scaled(count)) return usage;
      if (locksOut && usage.used !== Infinity) Object.assign(usage, { used: Infinity, endsAt: now + windowS });
      waitS = Math.max(waitS, usage.endsAt - now);
      return usage;
    });
    if (waitS > 0) throw new Refusal('rate_limited', { retry_after_s: waitS });
    for (const usage of usages) usage.used++;
  }

  /** Takes back a use that came to nothing. */
  refund(names: readonly LimitName[], caller: string): void {
    for (const name of names) {
      const usage = this.#usage[name]?.get(caller);
      if (usage?.used) usage.used--;
    }
  }

  #current(name: LimitName, caller: string, now: number): Usage {
    this.#usage[name] ??= new LRUCache({ max: CALLERS_REMEMBERED });
    const known = this.#usage[name].get(caller);
    if (known?.used && now < known.endsAt) return known;
    const fresh = { used: 0, endsAt: now + LIMITS[name].windowS };
    this.#usage[name].set(caller, fresh);
    return fresh;
  }
}
