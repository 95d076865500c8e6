/** A clock that moves further than this between two readings has jumped. Instances' clocks may differ by as much. */
export const CLOCK_TOLERANCE_S = 15;

/** The one source of time: expiries, caches and rate limits all read it, and nothing asks the database. */
export interface Clock {
  /** Whole seconds since 1970. */
  now(): number;
  milliseconds(): number;
  /** How often it has jumped so far, because it was set or the process was asleep. The scheduler reads it every second. */
  jumps(): number;
}

export function createClock(read: () => number = () => Date.now()): Clock {
  let latest = read();
  let jumps = 0;
  function milliseconds(): number {
    const now = read();
    if (Math.abs(now - latest) > CLOCK_TOLERANCE_S * 1000) jumps++;
    latest = now;
    return now;
  }
  return {
    now: () => Math.floor(milliseconds() / 1000),
    milliseconds,
    jumps() {
      milliseconds();
      return jumps;
    },
  };
}
