import { type CheckInRecord, DAY_S, RECORD_DAYS, toTimestamp } from '@vrai/sdk';
import type { CheckInVerdict } from '@vrai/sdk/internal';

// `Activity.record` is one flat JSON list, because that is quick to read and write: the number of its last day, then
// three counts for each day up to that one. It starts at the first day with a count, and at most 30 days earlier.

const [RECEIVED, ON_TIME, CREDIT_S] = [0, 1, 2];
const COUNTS_A_DAY = 3;

/** The counts of `length` days that end on `lastDay`, with zeros for days that are not stored. */
function countsEndingOn(stored: string | undefined, lastDay: number, length: number): number[] {
  const record: number[] = stored ? JSON.parse(stored) : [lastDay];
  const offset = record.length + (lastDay - (record[0] as number) - length) * COUNTS_A_DAY;
  const counts: number[] = [];
  for (let index = offset; index < offset + length * COUNTS_A_DAY; index++) {
    counts.push(index > 0 && index < record.length ? (record[index] as number) : 0);
  }
  return counts;
}

export function addCheckIn(stored: string | undefined, today: number, verdict: CheckInVerdict): string {
  return amended(stored, today, { day: today, received: 1, ...verdict });
}

/** Gives a check-in that was recorded as late on `day` the verdict that it should have had. */
export function excuseCheckIn(stored: string, day: number, verdict: CheckInVerdict): string {
  return amended(stored, JSON.parse(stored)[0], { day, received: 0, ...verdict });
}

function amended(
  stored: string | undefined,
  lastDay: number,
  checkIn: CheckInVerdict & { day: number; received: number },
): string {
  const counts = countsEndingOn(stored, lastDay, RECORD_DAYS + 1);
  const add = (day: number, count: number, amount: number): void => {
    const index = (RECORD_DAYS - (lastDay - day)) * COUNTS_A_DAY + count;
    if (index >= 0) counts[index] = (counts[index] as number) + amount;
  };
  add(checkIn.day, RECEIVED, checkIn.received);
  add(checkIn.day, ON_TIME, Number(checkIn.onTime));
  for (const { day, seconds } of checkIn.credits) add(day, CREDIT_S, seconds);
  const first = counts.findIndex((count) => count > 0);
  return JSON.stringify([lastDay].concat(counts.slice(first - (first % COUNTS_A_DAY))));
}

export function dailyCredit(stored: string | undefined, today: number): number[] {
  return countsEndingOn(stored, today - 1, RECORD_DAYS).filter((_, index) => index % COUNTS_A_DAY === CREDIT_S);
}

export function publicRecord(stored: string | undefined, today: number): CheckInRecord {
  const counts = countsEndingOn(stored, today - 1, RECORD_DAYS);
  const record: CheckInRecord = { days: RECORD_DAYS, received: 0, on_time: 0, daily: [] };
  record.daily = daysBefore(today).map((day, index) => {
    const received = counts[index * COUNTS_A_DAY + RECEIVED] as number;
    const onTime = counts[index * COUNTS_A_DAY + ON_TIME] as number;
    record.received += received;
    record.on_time += onTime;
    return { day, received, on_time: onTime, credit_s: counts[index * COUNTS_A_DAY + CREDIT_S] as number };
  });
  return record;
}

// Formatting 30 dates would otherwise be most of the work of a profile.
let formatted = { today: Number.NaN, days: [] as string[] };

function daysBefore(today: number): string[] {
  if (formatted.today !== today) {
    const dateOf = (index: number): string => toTimestamp((today - RECORD_DAYS + index) * DAY_S).slice(0, 10);
    formatted = { today, days: Array.from({ length: RECORD_DAYS }, (_, index) => dateOf(index)) };
  }
  return formatted.days;
}
