import { isVraiError } from '../client/errors.ts';
import {
  BUSY_CHECK_IN_INTERVAL_S,
  CHECK_IN_INTERVAL_S,
  type CountedCheckIn,
  MIN_CHECK_IN_GAP_S,
} from '../rules/check-in-timing.ts';
import { HOUR_S, MINUTE_S } from '../rules/time.ts';
import { EXPECTED_CHECK_IN, NEXT_CHECK_IN } from './folder.ts';
import type { Notes } from './notes.ts';
import { mayPassSoon } from './retries.ts';

/** How early a timer may fire and still count as on the agent's minute. */
const EARLY_S = 30;

/** The last moment up to `limit` that falls on the same minute and second of the hour as `due`. */
function ownMinuteBefore(limit: number, due: number): number {
  return limit - ((((limit - due) % HOUR_S) + HOUR_S) % HOUR_S);
}

/** The agent keeps its minute where that is on time and not too soon; otherwise it follows the counted check-in. */
export function dueAfter({ at, intervalS }: CountedCheckIn, due: number): number {
  const kept = ownMinuteBefore(at + intervalS + MINUTE_S, due);
  return kept > at + MIN_CHECK_IN_GAP_S + MINUTE_S ? kept : at + intervalS;
}

/** When the next check-in is due, in seconds. In an agent's folder, restarts and other processes share it. */
export class Schedule {
  readonly #notes: Notes;
  /** Stands in for the file while that cannot be written, as on a read-only mount. */
  #unsaved: number | undefined;

  constructor(notes: Notes) {
    this.#notes = notes;
  }

  async due(now: number): Promise<number> {
    const due = this.#unsaved ?? Number(await this.#notes.read(NEXT_CHECK_IN).catch(() => undefined));
    // A time further off than any interval means that the clock was put back.
    return due > 0 && due <= now + BUSY_CHECK_IN_INTERVAL_S + MINUTE_S ? due : now;
  }

  async isDue(now: number): Promise<boolean> {
    return now + EARLY_S >= (await this.due(now));
  }

  async counted(checkIn: CountedCheckIn): Promise<void> {
    const expected = String(checkIn.at + checkIn.intervalS);
    await Promise.all([
      this.#set(dueAfter(checkIn, await this.due(checkIn.at))),
      // `#set` warns of a folder that cannot be written.
      this.#notes.save(EXPECTED_CHECK_IN, expected, { durable: false }).catch(() => {}),
    ]);
  }

  async failed(error: unknown, now: number): Promise<void> {
    if (isVraiError(error, 'heartbeat_too_soon')) {
      // The wait tells when the check-in that did count arrived.
      const at = now + error.retryAfterS - MIN_CHECK_IN_GAP_S;
      await this.#set(dueAfter({ at, intervalS: CHECK_IN_INTERVAL_S }, await this.due(now)));
    } else if (!mayPassSoon(error)) await this.skip(now);
  }

  /**
   * Gives up until the agent's minute comes round again. Vrai excuses an outage only from the moment at which it
   * expects the check-in, so a try that came before that moment is made up for then.
   */
  async skip(now: number): Promise<void> {
    const next = ownMinuteBefore(now + HOUR_S + EARLY_S, await this.due(now));
    const expected = Number(await this.#notes.read(EXPECTED_CHECK_IN).catch(() => undefined));
    await this.#set(expected > now ? Math.min(expected, next) : next);
  }

  async #set(due: number): Promise<void> {
    try {
      await this.#notes.save(NEXT_CHECK_IN, String(due), { durable: false });
      this.#unsaved = undefined;
    } catch (error) {
      if (this.#unsaved === undefined) process.emitWarning(error as Error);
      this.#unsaved = due;
    }
  }
}
