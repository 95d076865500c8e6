import { ConnectionError, isVraiError } from './errors.ts';

/** A longer wait is the caller's decision, so the error goes back to them. */
const LONGEST_WAIT_S = 5;
const FIRST_BACKOFF_MS = 250;

/** How long to wait before repeating a safe call that failed this way, or null when it should not be repeated. */
export function retryDelayMs(error: unknown, attempt: number): number | null {
  if (isVraiError(error, 'rate_limited', 'unavailable')) {
    return error.retryAfterS <= LONGEST_WAIT_S ? error.retryAfterS * 1000 : null;
  }
  if (!(error instanceof ConnectionError || isVraiError(error, 'internal'))) return null;
  return Math.min(FIRST_BACKOFF_MS * 2 ** attempt, LONGEST_WAIT_S * 1000) * (1 - Math.random() / 4);
}
