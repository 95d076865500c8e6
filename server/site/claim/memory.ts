import type { ClaimOutcome } from '@vrai/sdk';
import { readStored, writeStored } from '../lib/storage.ts';

/** What this browser last knew of a claim. The API says of an ended link only that it has ended. */
export interface ClaimMemory {
  handle: string;
  expiresAt: string;
  state: ClaimOutcome['state'];
  /** The X handle that was typed here. */
  postedAs?: string;
  /** When this browser first found the link ended, in seconds. */
  endedBy?: number;
}

/** Enough of the secret to tell links apart, and too little to use one. */
const keyOf = (secret: string): string => `vrai-claim-${secret.slice(-8)}`;

export const recallClaim = (secret: string): ClaimMemory | null => readStored(keyOf(secret));

export function rememberClaim(secret: string, news: Partial<ClaimMemory>): void {
  writeStored(keyOf(secret), { ...recallClaim(secret), ...news });
}
