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

export type LimitName =
  | ContractLimit
  | 'registered_hourly'
  | 'registered_daily'
  | 'failed_authentication'
  | 'reader'
  | 'confirmations_sent'
  | 'confirmations_received';

// One count for each purpose, so that using up one never stands in the way of another.
const LIMITS: Record<LimitName, Limit> = {
  check_in: { count: 60, windowS: HOUR_S, locksOut: true },
  agent: { count: 720, windowS: HOUR_S },
  rotation: { count: 10, windowS: HOUR_S },
  owner_link: { count: 10, windowS: HOUR_S },
  token: { count: 36_000, windowS: HOUR_S },
  events: { count: 36_000, windowS: HOUR_S },
  claim: { count: 30, windowS: HOUR_S },
  sign_in: { count: 30, windowS: HOUR_S },
  proof: { count: 30, windowS: HOUR_S },
  domain_check: { count: 30, windowS: HOUR_S },
  webhook_test: { count: 30, windowS: HOUR_S },
  confirmations_sent: { count: 20, windowS: DAY_S },
  confirmations_received: { count: 10, windowS: DAY_S },
  public: { count: 600, windowS: MINUTE_S },
  reader: { count: 6000, windowS: MINUTE_S },
  team: { count: 6000, windowS: MINUTE_S },
  presence: { count: 36_000, windowS: HOUR_S },
  jobs: { count: 36_000, windowS: HOUR_S },
  grades: { count: 72_000, windowS: HOUR_S },
  outcomes: { count: 360_000, windowS: HOUR_S },
  choices: { count: 36_000, windowS: HOUR_S },
  key_set: { count: 600, windowS: MINUTE_S },
  image: { count: 600, windowS: MINUTE_S },
  owner: { count: 600, windowS: MINUTE_S },
  register: { count: 600, windowS: MINUTE_S },
  registered_hourly: { count: 10, windowS: HOUR_S },
  registered_daily: { count: 50, windowS: DAY_S },
  failed_authentication: { count: 60, windowS: MINUTE_S },
};

// Bounds memory. Those who called longest ago are forgotten first, apart from whoever has reached a limit.
// As a size, because `max` would take the room for all of them at once.
const CALLERS_REMEMBERED = { maxSize: 50_000, sizeCalculation: (): number => 1 };

interface Usage {
  /** The uses within the window, a second at a time, oldest first. */
  seconds: { at: number; uses: number }[];
  used: number;
  lockedUntil: number;
}

/** Two lists, so that a stream of ordinary callers cannot push out one who is being refused. */
interface Callers {
  recent: LRUCache<string, Usage>;
  refused: LRUCache<string, Usage>;
}

/** Counts over a window that slides, so that no hour holds more than an hour's share. Each instance counts for itself. */
export class RateLimits {
  readonly #clock: Clock;
  readonly #scale: number;
  #callers: Partial<Record<LimitName, Callers>> = {};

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
    let freeAt = now;
    const usages = names.map((name) => {
      const { count, windowS, locksOut } = LIMITS[name];
      const usage = this.#current(name, caller, now);
      if (now >= usage.lockedUntil && usage.used >= this.scaled(count)) {
        usage.lockedUntil = (locksOut ? now : (usage.seconds.find(({ uses }) => uses > 0)?.at ?? now)) + windowS;
        this.#callers[name]?.refused.set(caller, usage);
      }
      freeAt = Math.max(freeAt, usage.lockedUntil);
      return usage;
    });
    if (freeAt > now) throw new Refusal('rate_limited', { retry_after_s: freeAt - now });
    for (const usage of usages) add(usage, now, 1);
  }

  /** Takes back a use that came to nothing. */
  refund(names: readonly LimitName[], caller: string): void {
    for (const name of names) {
      const usage = this.#callers[name]?.recent.get(caller);
      const last = usage?.seconds.at(-1);
      if (!usage || !last) continue;
      add(usage, last.at, -1);
      usage.lockedUntil = 0;
    }
  }

  forgetAll(): void {
    this.#callers = {};
  }

  #current(name: LimitName, caller: string, now: number): Usage {
    this.#callers[name] ??= {
      recent: new LRUCache(CALLERS_REMEMBERED),
      refused: new LRUCache(CALLERS_REMEMBERED),
    };
    const { recent, refused } = this.#callers[name];
    let usage = recent.get(caller);
    if (!usage) {
      usage = refused.get(caller) ?? { seconds: [{ at: now, uses: 0 }], used: 0, lockedUntil: 0 };
      recent.set(caller, usage);
    }
    const { seconds } = usage;
    while (seconds[0] && seconds[0].at <= now - LIMITS[name].windowS) usage.used -= seconds.shift()?.uses ?? 0;
    return usage;
  }
}

function add(usage: Usage, at: number, uses: number): void {
  const last = usage.seconds.at(-1);
  if (last?.at === at) last.uses += uses;
  else usage.seconds.push({ at, uses });
  usage.used += uses;
}
