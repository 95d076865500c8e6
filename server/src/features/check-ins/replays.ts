import { hash } from 'node:crypto';
import { type CheckIn, DAY_S } from '@vrai/sdk';

const REPLAYABLE_FOR_S = DAY_S;

/** What differs between answers. The claim is left out, since its link is a secret. */
export type StoredAnswer = Pick<CheckIn, 'claimed' | 'next_heartbeat_s' | 'skill' | 'notices' | 'score'>;

export interface Fingerprint {
  key: string;
  body: string;
}

/**
 * As stored in `Activity.replays`: the check-ins of the last 24 hours, oldest first. One whose answer equals the one
 * before leaves it out, which brings most of them down to 40 bytes.
 */
type Entry = [at: number, key: string, body: string, answer?: StoredAnswer];

export function fingerprintOf(idempotencyKey: string, body: Buffer): Fingerprint {
  // 60 bits are plenty to tell one agent's 72 check-ins apart.
  const digest = (data: string | Buffer): string => hash('sha256', data, 'base64url').slice(0, 10);
  return { key: digest(idempotencyKey), body: digest(body) };
}

export class Replays {
  readonly #entries: Entry[];

  constructor(stored: string | undefined, now: number) {
    const entries: Entry[] = stored ? JSON.parse(stored) : [];
    const first = entries.findIndex(([at]) => now < at + REPLAYABLE_FOR_S);
    const oldest = entries[first];
    if (oldest) oldest[3] = answerAt(entries, first);
    this.#entries = oldest ? entries.slice(first) : [];
  }

  find({ key, body }: Fingerprint): { at: number; sameBody: boolean; answer: StoredAnswer } | undefined {
    const index = this.#entries.findIndex((entry) => entry[1] === key);
    const entry = this.#entries[index];
    return (
      entry && { at: entry[0], sameBody: entry[2] === body, answer: answerAt(this.#entries, index) as StoredAnswer }
    );
  }

  /** The text to store once this check-in is added. */
  with(at: number, { key, body }: Fingerprint, answer: StoredAnswer): string {
    const unchanged = JSON.stringify(answer) === JSON.stringify(answerAt(this.#entries, this.#entries.length - 1));
    return JSON.stringify([...this.#entries, unchanged ? [at, key, body] : [at, key, body, answer]] satisfies Entry[]);
  }
}

function answerAt(entries: Entry[], index: number): StoredAnswer | undefined {
  return entries.findLast((entry, position) => position <= index && entry[3])?.[3];
}
