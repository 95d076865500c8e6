import { customAlphabet } from 'nanoid';
import { monotonicFactory } from 'ulid';
import type { Clock } from './clock.ts';

export type NewId = (prefix: 'agt' | 'own' | 'evt' | 'win' | 'rec' | 'msg') => string;

/** Ids sort in the order in which they were made. */
export function createIdSource(clock: Clock): NewId {
  const ulid = monotonicFactory();
  return (prefix) => `${prefix}_${ulid(clock.milliseconds())}`;
}

/** 256 random bits. */
export const newToken: () => string = customAlphabet(
  '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  43,
);

// Crockford's alphabet, which has no letters that a person could take for digits.
const codeGroup = customAlphabet('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 4);

export function newApiKey(): string {
  return `vrai_sk_${newToken()}`;
}

export function newClaimCode(): string {
  return `VRAI-${codeGroup()}-${codeGroup()}`;
}

export function newStepUpCode(): string {
  return `STEP-${codeGroup()}-${codeGroup()}-${codeGroup()}`;
}
