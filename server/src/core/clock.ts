/** The one source of time: expiries, caches and rate limits all read it, and nothing asks the database. */
export interface Clock {
  /** Whole seconds since 1970. */
  now(): number;
  milliseconds(): number;
}

export function createClock(milliseconds: () => number = () => Date.now()): Clock {
  return { now: () => Math.floor(milliseconds() / 1000), milliseconds };
}
