import { CHECK_IN_GRACE_S, HOUR_S } from '@vrai/sdk';
import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import type { Db, Tx } from '../../storage/db.ts';
import { type Facts, readFact, writeFact } from '../../storage/facts.ts';
import { addDowntime } from '../windows/declared.ts';
import { undoFuture, undoPast } from './wrong-clock.ts';

// Every instance marks the time at which it was last alive. Whatever lies between two marks and was served by nobody
// becomes a window.

/** A long sleep and a wrong clock look the same, until the clock is put right. */
const CLOCK_ON_TRIAL_S = HOUR_S;

export interface Mark {
  instance: string;
  /** What has kept this instance from serving since its previous mark, if anything. */
  after: 'start' | 'silence' | undefined;
  mayHavePeers: boolean;
  /** Set from the moment at which the instance stops listening. */
  stoppedAt: number | undefined;
}

type State = Facts['uptime'];

/** Gives the seconds by which the clock has fallen behind the previous mark; normally none. */
export async function recordMark(tx: Tx, mark: Mark): Promise<number> {
  const { now } = tx;
  const state: State = (await readFact(tx, 'uptime')) ?? { instances: {} };
  const lastAlive = await readFact(tx, 'last_alive_at');
  const fell = lastAlive !== undefined && lastAlive > now + CLOCK_TOLERANCE_S;

  await settleDoubtfulGap(tx, state, mark);
  if (fell) await noteFall(tx, state, lastAlive);
  else if (mark.after && lastAlive !== undefined) await noteGap(tx, state, mark, Math.min(lastAlive, now));
  if (state.fall && now > state.fall.to + CLOCK_ON_TRIAL_S) state.fall = undefined;

  const others = Object.entries(state.instances).filter(([id, at]) => id !== mark.instance && isRecent(at, now));
  state.instances = Object.fromEntries(mark.stoppedAt ? others : [...others, [mark.instance, now]]);
  writeFact(tx, 'uptime', state);
  const aliveAt = Math.min(now, mark.stoppedAt ?? now);
  writeFact(tx, 'last_alive_at', fell ? aliveAt : Math.max(aliveAt, lastAlive ?? 0));
  return fell ? lastAlive - now : 0;
}

/** While it is, no job deletes anything. */
export async function clockIsOnTrial(db: Db, now: number): Promise<boolean> {
  return Math.abs(now - ((await readFact(db, 'uptime'))?.jumpedAt ?? -Infinity)) < CLOCK_ON_TRIAL_S;
}

function isRecent(markedAt: number, now: number): boolean {
  return Math.abs(now - markedAt) <= CLOCK_TOLERANCE_S;
}

async function noteFall(tx: Tx, state: State, lastAlive: number): Promise<void> {
  state.jumpedAt = tx.now;
  if (!(await undoFuture(tx))) state.fall = { from: state.fall?.from ?? lastAlive, to: tx.now };
}

async function noteGap(tx: Tx, state: State, mark: Mark, lastAlive: number): Promise<void> {
  const { now } = tx;
  const gap = { startsAt: lastAlive, endsAt: now };
  if (isRecent(lastAlive, now)) {
    if (mark.after !== 'start') return;
    // An instance that was killed a moment ago has left the same mark as one that is still serving.
    const instances = mark.mayHavePeers ? Object.keys(state.instances) : [];
    if (instances.length === 0) return addDowntime(tx, gap);
    state.doubtfulGap = { ...gap, startsAt: state.doubtfulGap?.startsAt ?? lastAlive, instances };
    return;
  }
  if (state.fall && now >= state.fall.from) {
    await undoPast(tx, { startsAt: state.fall.to, endsAt: lastAlive });
    gap.startsAt = state.fall.from;
    state.fall = undefined;
  }
  if (now - lastAlive > CHECK_IN_GRACE_S) state.jumpedAt = now;
  await addDowntime(tx, gap);
}

async function settleDoubtfulGap(tx: Tx, state: State, { instance, after }: Mark): Promise<void> {
  if (!state.doubtfulGap) return;
  const { instances, ...gap } = state.doubtfulGap;
  const wasServed = !after && instances.includes(instance);
  if (!wasServed && isRecent(gap.endsAt, tx.now)) return;
  state.doubtfulGap = undefined;
  if (!wasServed) await addDowntime(tx, gap);
}
