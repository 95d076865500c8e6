/** A period in which Vrai could not take check-ins. */
export interface Period {
  startsAt: number;
  endsAt: number;
}

/** Joins periods that overlap or touch. The other functions here expect its result. */
export function mergePeriods(periods: readonly Period[]): Period[] {
  const merged: Period[] = [];
  for (const { startsAt, endsAt } of [...periods].sort((a, b) => a.startsAt - b.startsAt)) {
    const last = merged.at(-1);
    if (last && startsAt <= last.endsAt) last.endsAt = Math.max(last.endsAt, endsAt);
    else merged.push({ startsAt, endsAt });
  }
  return merged;
}

/** When a wait that began at `start` is over, given that time inside a window does not count. */
export function endOfWait(start: number, seconds: number, windows: readonly Period[]): number {
  let end = start + seconds;
  for (const { startsAt, endsAt } of windows) {
    if (endsAt > start && startsAt < end) end += endsAt - Math.max(start, startsAt);
  }
  return end;
}
