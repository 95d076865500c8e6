import { DAY_S, GRADE_MEMORY_DAYS, type Grade, HOUR_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';

/** A number rather than an age, so that a wrong clock erases nothing. It leaves room for a day of sealed hours. */
const BUCKETS_KEPT = GRADE_MEMORY_DAYS + 2 + 25;
const PLACE = { good: 1, bad: 2, failed: 3 } as const;

/** `from` is when they show: the start of their day, or for sealed grades the last second of the hour in which they do. */
type Bucket = [from: number, good: number, bad: number, failed: number, agreed: number];

export interface Totals extends Record<Grade, number> {
  /** The grades that the callee's outcome matches. */
  agreed: number;
}

export interface Counted {
  grade: Grade;
  agreed: boolean;
  shownAt: number;
}

/** The first and the last second that count. */
export type Span = [from: number, to: number];

export function completeDays(now: number): Span {
  return [(dayOf(now) - GRADE_MEMORY_DAYS) * DAY_S, dayOf(now) * DAY_S - 1];
}

export function untilNow(now: number): Span {
  return [completeDays(now)[0], now];
}

/** The sealed grades from this time up to `now` may show, but their bucket does not yet. */
export function firstUncounted(now: number): number {
  return Math.floor((now + 1) / HOUR_S) * HOUR_S;
}

/**
 * Daily counts of grades, as `Voice` and `Experience` store them. A sealed grade is counted at once, under the time at
 * which it will show, so nothing has to run when a callee's time is up.
 */
export class Counts {
  #buckets: Bucket[];

  constructor(stored = '[]') {
    this.#buckets = JSON.parse(stored);
  }

  totals([from, to]: Span): Totals {
    const totals = { good: 0, bad: 0, failed: 0, agreed: 0 };
    for (const bucket of this.#buckets) {
      if (bucket[0] < from || bucket[0] > to) continue;
      totals.good += bucket[1];
      totals.bad += bucket[2];
      totals.failed += bucket[3];
      totals.agreed += bucket[4];
    }
    return totals;
  }

  add({ grade, agreed, shownAt }: Counted, now: number, amount = 1): void {
    const bucket = this.#bucket(shownAt <= now ? dayOf(shownAt) * DAY_S : shownAt - (shownAt % HOUR_S) + HOUR_S - 1);
    bucket[PLACE[grade]] = Math.max(0, bucket[PLACE[grade]] + amount);
    if (agreed) bucket[4] += amount;
  }

  dropAfter(time: number): void {
    this.#buckets = this.#buckets.filter(([from]) => from <= time);
  }

  /** The columns to store. Hours that now show join their day. */
  toRow(now: number): { counts: string; lastDay: number } {
    const isShownHour = ([from]: Bucket): boolean => from <= now && from % DAY_S !== 0;
    for (const hour of this.#buckets.filter(isShownHour)) {
      const day = this.#bucket(dayOf(hour[0]) * DAY_S);
      for (const place of [1, 2, 3, 4] as const) day[place] += hour[place];
    }
    this.#buckets = this.#buckets
      .filter((bucket) => !isShownHour(bucket) && bucket[1] + bucket[2] + bucket[3] > 0)
      .sort((a, b) => a[0] - b[0])
      .slice(-BUCKETS_KEPT);
    return { counts: JSON.stringify(this.#buckets), lastDay: dayOf(this.#buckets.at(-1)?.[0] ?? now) };
  }

  #bucket(from: number): Bucket {
    const found = this.#buckets.findLast((bucket) => bucket[0] === from);
    if (found) return found;
    const bucket: Bucket = [from, 0, 0, 0, 0];
    this.#buckets.push(bucket);
    return bucket;
  }
}
