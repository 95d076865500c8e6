import { EventEmitter } from 'node:events';
import pLimit, { type LimitFunction } from 'p-limit';

/** What one server's runs of a job share in memory. */
export interface JobState {
  alerts: {
    /** The deliveries under way, by destination. */
    turns: Map<string, Promise<unknown>>;
    /** Keeps all but one of their writes out of the store's queue, where check-ins would wait behind them. */
    inOrder: LimitFunction;
    events: EventEmitter<{ ended: [] }>;
  };
  /** The last event that pruning has passed, so that it walks those which stay only once. */
  eventsPrunedUpTo?: string;
}

export function createJobState(): JobState {
  return { alerts: { turns: new Map(), inOrder: pLimit(1), events: new EventEmitter() } };
}
