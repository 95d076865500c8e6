import { type CheckInRecord, type CheckInVerdict, DAY_S, RECORD_DAYS, toTimestamp } from '@vrai/sdk';

type DayCounts = [received: number, onTime: number, creditS: number];

/** As stored in `Activity.record`: the latest days with nothing left out, up to the 30 complete ones and today. */
interface StoredRecord {
  lastDay: number;
  days: DayCounts[];
}

function daysEndingOn(stored: string | undefined, lastDay: number, length: number): DayCounts[] {
  const record: StoredRecord = stored ? JSON.parse(stored) : { lastDay, days: [] };
  const offset = record.days.length - length + lastDay - record.lastDay;
  const days: DayCounts[] = [];
  for (let index = 0; index < length; index++) days.push(record.days[offset + index] ?? [0, 0, 0]);
  return days;
}

export function addCheckIn(stored: string | undefined, today: number, { onTime, credits }: CheckInVerdict): string {
  const days = daysEndingOn(stored, today, RECORD_DAYS + 1);
  const counts = days[RECORD_DAYS] as DayCounts;
  counts[0]++;
  if (onTime) counts[1]++;
  for (const { day, seconds } of credits) {
    const credited = days[RECORD_DAYS - (today - day)];
    if (credited) credited[2] += seconds;
  }
  const first = days.findIndex(([received, , creditS]) => received + creditS > 0);
  return JSON.stringify({ lastDay: today, days: days.slice(first) } satisfies StoredRecord);
}

export function dailyCredit(stored: string | undefined, today: number): number[] {
  return daysEndingOn(stored, today - 1, RECORD_DAYS).map(([, , creditS]) => creditS);
}

export function publicRecord(stored: string | undefined, today: number): CheckInRecord {
  const record: CheckInRecord = { days: RECORD_DAYS, received: 0, on_time: 0, daily: [] };
  daysEndingOn(stored, today - 1, RECORD_DAYS).forEach(([received, onTime, creditS], index) => {
    record.received += received;
    record.on_time += onTime;
    record.daily.push({ day: nameOf(today - RECORD_DAYS + index), received, on_time: onTime, credit_s: creditS });
  });
  return record;
}

// Formatting 30 dates would otherwise be most of the work of a profile.
const dayNames: Record<number, string> = {};

function nameOf(day: number): string {
  dayNames[day] ??= toTimestamp(day * DAY_S).slice(0, 10);
  return dayNames[day];
}
