import type { LeftOut, UntrustedText } from '@vrai/sdk';
import { shownPath } from '@vrai/sdk/internal';

// Thousands of places can share one long key, so their paths could be far larger than the event.
const PATHS_KEPT = 50;
const LONGEST_PATH = 200;

/** The text of `Event.leftOut`. */
export function writeLeftOut(places: (string | number)[][]): string {
  if (places.length === 0) return '';
  const paths = places.slice(0, PATHS_KEPT).map((place) => shownPath(place).slice(0, LONGEST_PATH) as UntrustedText);
  return JSON.stringify({ count: places.length, untrusted_paths: paths } satisfies LeftOut);
}

export function readLeftOut(stored: string | null): LeftOut | null {
  if (stored === null) return null;
  return stored ? JSON.parse(stored) : { count: 0, untrusted_paths: [] };
}
