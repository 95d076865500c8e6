import { formatPath, type Segment } from '../field-path.ts';
import { containsCredential } from './credential-text.ts';

const LONGEST_SHOWN_KEY = 100;

/** A key as it may be shown back to its author: never a credential, never endless. */
export function shownKey(key: string): string {
  if (containsCredential(key)) return '(redacted)';
  return key.length > LONGEST_SHOWN_KEY ? `${key.slice(0, LONGEST_SHOWN_KEY)}…` : key;
}

export function shownPath(segments: readonly Segment[]): string {
  return formatPath(
    segments.map((segment) => (typeof segment === 'string' ? shownKey(segment) : segment)),
    '',
  );
}
