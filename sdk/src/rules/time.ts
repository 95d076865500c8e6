// Vrai counts time in whole seconds since 1970, and days as whole UTC days since then.

export const MINUTE_S = 60;
export const HOUR_S = 3600;
export const DAY_S = 86_400;

export function dayOf(seconds: number): number {
  return Math.floor(seconds / DAY_S);
}

export function toTimestamp(seconds: number): string;
export function toTimestamp(seconds: number | null): string | null;
export function toTimestamp(seconds: number | null): string | null {
  return seconds === null ? null : `${new Date(seconds * 1000).toISOString().slice(0, 19)}Z`;
}

export function fromTimestamp(timestamp: string): number {
  return Math.floor(Date.parse(timestamp) / 1000);
}
