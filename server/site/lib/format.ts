import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const NUMBER = new Intl.NumberFormat('en-GB');

export const number = (value: number): string => NUMBER.format(value);
export const count = (value: number, noun: string): string => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;

const clock = (timestamp: string): string => timestamp.slice(11, 16);
export const day = (timestamp: string): string => DAY.format(new Date(timestamp));
export const date = (timestamp: string): string => `${day(timestamp)} ${timestamp.slice(0, 4)}`;
export const dateTime = (timestamp: string): string => `${date(timestamp)}, ${clock(timestamp)} UTC`;

export function duration(seconds: number): string {
  if (seconds < MINUTE_S) return count(seconds, 'second');
  if (seconds < 1.5 * HOUR_S) return count(Math.round(seconds / MINUTE_S), 'minute');
  if (seconds < 2 * DAY_S) return count(Math.round(seconds / HOUR_S), 'hour');
  return count(Math.round(seconds / DAY_S), 'day');
}

/** `track_record` as "Track record". */
export const words = (code: string): string =>
  code.replaceAll(/[._-]/g, ' ').replace(/^./, (first) => first.toUpperCase());

export function period({ starts_at: start, ends_at: end }: { starts_at: string; ends_at: string }): string {
  const sameDay = date(start) === date(end);
  return `${date(start)}, ${clock(start)} to ${sameDay ? `${clock(end)} UTC` : dateTime(end)}`;
}
