import { customAlphabet } from 'nanoid';
import { encodeTime, monotonicFactory } from 'ulid';
import { CLOCK_TOLERANCE_S, type Clock } from './clock.ts';

export type NewId = (
  prefix: 'agt' | 'own' | 'evt' | 'win' | 'rec' | 'msg' | 'act' | 'tok' | 'per' | 'dst' | 'job',
) => string;

/** Ids sort in the order in which they were made. */
export function createIdSource(clock: Clock): NewId {
  let ulid = monotonicFactory();
  let latestMs = 0;
  return (prefix) => {
    const ms = clock.milliseconds();
    // A monotonic factory would keep the time of a clock that was wrong.
    if (ms < latestMs - CLOCK_TOLERANCE_S * 1000) ulid = monotonicFactory();
    latestMs = ms;
    return `${prefix}_${ulid(ms)}`;
  };
}

/** Sorts after every id that was made before that time, and before all others. */
export function idAt(prefix: Parameters<NewId>[0], seconds: number): string {
  return `${prefix}_${encodeTime(seconds * 1000)}`;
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

export const TEAM_TOKEN_PREFIX = 'vrai_tk_';

export function newClaimCode(): string {
  return `VRAI-${codeGroup()}-${codeGroup()}`;
}

export function newStepUpCode(): string {
  return `STEP-${codeGroup()}-${codeGroup()}-${codeGroup()}`;
}
