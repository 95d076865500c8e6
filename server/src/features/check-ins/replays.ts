import { hash } from 'node:crypto';
import { type CheckIn, DAY_S } from '@vrai/sdk';

const REPLAYABLE_FOR_S = DAY_S;

/** What differs between answers. The claim is left out, since its link is a secret. */
export type StoredAnswer = Pick<CheckIn, 'claimed' | 'next_heartbeat_s' | 'skill' | 'notices' | 'score'>;

export interface Fingerprint {
  key: string;
  body: string;
}

// 60 bits are plenty to tell one agent's 72 check-ins apart.
const DIGEST_LENGTH = 10;

export function fingerprintOf(idempotencyKey: string, body: Buffer): Fingerprint {
  const digest = (data: string | Buffer): string => hash('sha256', data, 'base64url').slice(0, DIGEST_LENGTH);
  return { key: digest(idempotencyKey), body: digest(body) };
}

/**
 * The check-ins of the last 24 hours, oldest first, as `Activity.replays` stores them: `|KEY BODY TIME` for each, and
 * then `=ANSWER` in JSON unless it equals the one before. Searching this text is much quicker than parsing a list.
 */
export class Replays {
  readonly #text: string;

  constructor(stored: string, now: number) {
    let start = 0;
    // Either way, or an entry from a clock that was wrong would keep all later ones.
    while (start < stored.length && Math.abs(now - timeAt(stored, start)) >= REPLAYABLE_FOR_S)
      start = endOf(stored, start);
    const end = endOf(stored, start);
    const oldest = stored.slice(start, end);
    // The answer that the oldest one shared with those before it has to stay.
    this.#text = oldest + (!oldest || oldest.includes('=') ? '' : `=${answerBefore(stored, end)}`) + stored.slice(end);
  }

  find({ key, body }: Fingerprint): { at: number; sameBody: boolean; answer: StoredAnswer } | undefined {
    const text = this.#text;
    const start = text.indexOf(`|${key}`);
    if (start < 0) return undefined;
    const answer = JSON.parse(answerBefore(text, endOf(text, start)));
    return { at: timeAt(text, start), sameBody: text.startsWith(`|${key} ${body}`, start), answer };
  }

  /** The text to store once this check-in is added. */
  with(at: number, { key, body }: Fingerprint, answer: StoredAnswer): string {
    const json = JSON.stringify(answer);
    const unchanged = json === answerBefore(this.#text, this.#text.length);
    return `${this.#text}|${key} ${body} ${at}${unchanged ? '' : `=${json}`}`;
  }
}

function endOf(text: string, position: number): number {
  const next = text.indexOf('|', position + 1);
  return next < 0 ? text.length : next;
}

function timeAt(text: string, start: number): number {
  return Number.parseInt(text.slice(start + 2 * DIGEST_LENGTH + 3, endOf(text, start)), 10);
}

// An answer holds only Vrai's own formats, and none of them has a | or an =.
function answerBefore(text: string, end: number): string {
  const mark = text.lastIndexOf('=', end);
  return text.slice(mark + 1, endOf(text, mark));
}
