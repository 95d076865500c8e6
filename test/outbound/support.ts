import { onTestFinished } from 'vitest';
import type { Outage } from '../stand-ins/loopback.ts';

/** Failures that show at once. */
export const OUTAGES: Outage[] = [403, 429, 500, 503, 'garbage', 'oversized', 'drop'];
/** Failures that only a timeout ends. */
export const STALLS: Outage[] = ['hang', 'stall'];
export const SHORT_TIMEOUT_MS = 100;

/** Closes it when the current test ends. */
export async function forThisTest<T extends { close(): Promise<void> }>(starting: T | Promise<T>): Promise<T> {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}
