import { dayOf } from '@vrai/sdk/internal';
import type { Context } from '../../context.ts';
import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import { newToken } from '../../core/ids.ts';
import type { Uptime } from '../../services.ts';
import type { Tx } from '../../storage/db.ts';
import type { Precondition, Store } from '../../storage/store.ts';
import { type Mark, recordMark } from './marks.ts';

const MARK_EVERY_S = 5;

type Dependencies = Pick<Context, 'clock' | 'limits' | 'log' | 'settings' | 'tallies'> & { store: Store };

/**
 * Notices whenever this instance has not been serving: it has just started, the clock has jumped, or the database has
 * been away. The store then commits a mark, which declares the gap, before it runs any other write.
 */
export class UptimeWatch implements Uptime, Precondition {
  readonly #server: Dependencies;
  readonly #instance = newToken().slice(0, 12);
  #interruption: Mark['after'] = 'start';
  #jumpsMarked: number;
  /** None at first, so that the earliest reads wait for the window that ends with this start. */
  #jumpsAwaited: number | undefined;
  #caughtUp: Promise<unknown> | undefined;
  #markedAt = 0;
  /** In real time, since a mark that hangs is what shows that the disk or the database has gone silent. */
  #markingSinceMs = Infinity;
  #stoppedAt: number | undefined;

  constructor(server: Dependencies) {
    this.#server = server;
    this.#jumpsMarked = server.clock.jumps();
    server.store.precondition = this;
  }

  get markIsDue(): boolean {
    const { clock, tallies } = this.#server;
    const age = Math.abs(clock.now() - this.#markedAt);
    return age >= MARK_EVERY_S || this.isDue() || tallies.requests.hasUnsaved || tallies.checkIns.hasUnsaved;
  }

  async mark(): Promise<void> {
    this.#markingSinceMs = Math.min(this.#markingSinceMs, performance.now());
    try {
      await this.#server.store.writeKeepingCache((tx) => this.run(tx));
    } catch (error) {
      this.#interruption ??= 'silence';
      throw error;
    } finally {
      this.#markingSinceMs = Infinity;
    }
  }

  catchUp(): Promise<unknown> | undefined {
    const jumps = this.#server.clock.jumps();
    if (jumps !== this.#jumpsAwaited && this.isDue()) {
      // Reads go on if the mark fails, as they do on a full disk.
      this.#caughtUp = Promise.allSettled([this.mark()]).then(() => (this.#caughtUp = undefined));
    }
    this.#jumpsAwaited = jumps;
    return this.#caughtUp;
  }

  stopServing(): void {
    this.#stoppedAt = this.#server.clock.now();
  }

  isDue(): boolean {
    if (performance.now() - this.#markingSinceMs > CLOCK_TOLERANCE_S * 1000) {
      this.#markingSinceMs = Infinity;
      this.#interruption ??= 'silence';
    }
    return this.#interruption !== undefined || this.#server.clock.jumps() !== this.#jumpsMarked;
  }

  async run(tx: Tx): Promise<void> {
    const { clock, limits, log, settings, tallies } = this.#server;
    await tallies.requests.save(tx, dayOf(tx.now));
    await tallies.checkIns.save(tx, dayOf(tx.now));
    // The write lock is held by now, so no other instance's mark can be later than this reading.
    const now = clock.now();
    const jumps = clock.jumps();
    const after = this.#interruption ?? (jumps === this.#jumpsMarked ? undefined : 'silence');
    const mayHavePeers = Boolean(settings.VRAI_DATABASE_URL);
    const mark = { instance: this.#instance, after, mayHavePeers, stoppedAt: this.#stoppedAt };
    const fellByS = await recordMark({ ...tx, now }, mark);
    tx.afterCommit(() => {
      if (after) this.#interruption = undefined;
      this.#jumpsMarked = jumps;
      if (fellByS > 0) log.warn({ seconds: fellByS }, 'the clock was put back');
      // What was counted at a time that is still to come would keep its callers out until then.
      if (now < this.#markedAt - CLOCK_TOLERANCE_S) limits.forgetAll();
      this.#markedAt = now;
    });
  }
}
