import { type CardProblem, problemAt } from './problem.ts';

/** How large a request body may be, and so a card. */
export const MAX_CARD_BYTES = 65_536;

/** Measures the card as the SDK sends it, with no spacing. */
export function sizeProblems(card: unknown): CardProblem[] {
  const bytes = bytesOf(card);
  if (bytes <= MAX_CARD_BYTES) return [];
  return [problemAt([], 'body_too_large', `Must be at most ${MAX_CARD_BYTES} bytes of JSON, and is ${bytes}.`)];
}

export function bytesOf(card: unknown): number {
  try {
    return new TextEncoder().encode(JSON.stringify(card)).length;
  } catch {
    // Nested too deeply to be written, which is reported as a problem of its own.
    return 0;
  }
}
