import { hash } from 'node:crypto';
import { type CheckIn, DAY_S } from '@vrai/sdk';
import type { FeedSpan } from '../shield/revocations.ts';

const REPLAYABLE_FOR_S = DAY_S;

/** What differs between answers. The claim is left out, since its link is a secret. */
export type StoredAnswer = Pick<CheckIn, 'claimed' | 'next_heartbeat_s' | 'skill' | 'notices' | 'score'> & {
  jobIds?: string[];
};

export interface Replay {
  at: number;
  answer: StoredAnswer;
  feed?: FeedSpan;
}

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
 * The check-ins of the last 24 hours, oldest first, as `Activity.replays` stores them: `|KEY BODY TIME` for each,
 * ` SECONDS AFTER LAST` if it told a span of the Shield's feed, and then `=ANSWER` in JSON unless it equals the one
 * before. Searching this text is much quicker than parsing a list.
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

  find({ key, body }: Fingerprint): (Replay & { sameBody: boolean }) | undefined {
    const start = this.#text.indexOf(`|${key}`);
    if (start < 0) return undefined;
    return { ...replayAt(this.#text, start), sameBody: this.#text.startsWith(`|${key} ${body}`, start) };
  }

  latest(): Replay | undefined {
    return this.#text ? replayAt(this.#text, this.#text.lastIndexOf('|')) : undefined;
  }

  /** The text to store once this check-in is added. */
  with({ key, body }: Fingerprint, { at, answer, feed }: Replay): string {
    const json = JSON.stringify(answer);
    const unchanged = json === answerBefore(this.#text, this.#text.length);
    const span = feed ? ` ${at - feed.since} ${feed.afterPosition} ${feed.lastPosition}` : '';
    return `${this.#text}|${key} ${body} ${at}${span}${unchanged ? '' : `=${json}`}`;
  }
}

function replayAt(text: string, start: number): Replay {
  const end = endOf(text, start);
  const [head = ''] = text.slice(start, end).split('=');
  const [at = 0, seconds, afterPosition = 0, lastPosition = 0] = head.split(' ').slice(2).map(Number);
  const feed = seconds === undefined ? undefined : { since: at - seconds, afterPosition, lastPosition };
  return { at, answer: JSON.parse(answerBefore(text, end)), feed };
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
