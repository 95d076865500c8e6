import type { Clock } from './core/clock.ts';
import type { JobState } from './core/job-state.ts';
import type { Keyring } from './core/keyring.ts';
import type { Log } from './core/log.ts';
import type { Metrics } from './core/metrics.ts';
import type { RateLimits } from './core/rate-limits.ts';
import type { Settings } from './core/settings.ts';
import type { Outside } from './outbound/connect.ts';
import type { CardSearch, Uptime } from './services.ts';
import type { Tally } from './storage/counters.ts';
import type { Storage } from './storage/store.ts';

/** Everything that one running server depends on. */
export interface Context extends Outside {
  settings: Settings;
  /** The origin of every link that Vrai hands out. It never comes from a request. */
  publicUrl: string;
  operatorToken: string;
  clock: Clock;
  keyring: Keyring;
  limits: RateLimits;
  log: Log;
  metrics: Metrics;
  store: Storage;
  tallies: { requests: Tally; checkIns: Tally };
  jobState: JobState;
  uptime: Uptime;
  search: CardSearch;
  /** Aborts at shutdown, so that jobs stop between steps. */
  stopping: AbortSignal;
}
