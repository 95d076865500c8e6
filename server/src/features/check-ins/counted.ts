import { type CountedCheckIn, dayOf, deadlineAfter, judgeCheckIn } from '@vrai/sdk/internal';
import { CLOCK_TOLERANCE_S } from '../../core/clock.ts';
import type { Activity, Agent, Tx } from '../../storage/db.ts';
import { agentsCheckedIn } from '../derived/change-feed.ts';
import { agentsChanged } from '../derived/refresh.ts';
import { addCheckIn } from '../liveness/check-in-record.ts';
import { isExcused } from '../liveness/deadline.ts';
import { lastSuspensionOf, type Suspension, windowsWith } from '../liveness/suspension.ts';
import { keepReplaced } from './replaced.ts';
import type { Situation } from './situation.ts';

/** One that is dated in the future shows that the clock was put back, and the agent gets the benefit of the doubt. */
export function previousCheckIn({ lastAt, intervalS }: Activity, now: number): CountedCheckIn {
  return { at: lastAt > now + CLOCK_TOLERANCE_S ? now - intervalS : lastAt, intervalS };
}

/** Judges the check-ins of one batch that count, and gathers all that they write. */
export class CountedCheckIns {
  readonly #situation: Situation;
  readonly #activities: Activity[] = [];
  readonly #replaced: Activity[] = [];
  readonly #lateReturns: Pick<Agent, 'id' | 'lastSuspension'>[] = [];
  /** The agents whose credit for earlier days, and so whose score, may change. */
  readonly #toRescore: string[] = [];

  constructor(situation: Situation) {
    this.#situation = situation;
  }

  get size(): number {
    return this.#activities.length;
  }

  add(agent: Agent, replays: string): void {
    const { now, intervalS, activities, windows } = this.#situation;
    const last = activities.get(agent.id);
    const previous = last ? previousCheckIn(last, now) : null;
    const suspension = lastSuspensionOf(agent);
    const verdict = judgeCheckIn(previous, now, windowsWith(suspension, windows));
    const isNewDay = !last || dayOf(last.lastAt) !== dayOf(now);
    if (last && previous) {
      if (now > deadlineAfter(previous) || previous.at !== last.lastAt) this.#replaced.push(last);
      if (isNewDay && isExcused(agent, last, windows, now)) this.#toRescore.push(agent.id);
      if (suspension && !verdict.onTime) this.#noteLateReturn(agent.id, suspension, previous);
    }

    const activity: Activity = {
      agentId: agent.id,
      lastAt: now,
      intervalS,
      onlineSince: last && verdict.onTime ? Math.min(now, last.onlineSince ?? last.lastAt) : now,
      activeDays: last?.activeDays ? last.activeDays + Number(isNewDay) : 1,
      record: addCheckIn(last?.record, dayOf(now), verdict),
      replays,
    };
    // The same agent can be in this batch again, and must then find this check-in.
    activities.set(agent.id, activity);
    this.#activities.push(activity);
  }

  async save(tx: Tx): Promise<void> {
    tx.bulk.upsert('Activity', 'agentId', this.#activities);
    tx.bulk.update('Agent', 'id', this.#lateReturns);
    keepReplaced(tx, this.#replaced);
    agentsCheckedIn(tx, this.#activities);
    await agentsChanged(tx, this.#toRescore);
  }

  /** The suspension may still be overturned, and this check-in is then judged again. */
  #noteLateReturn(id: string, suspension: Suspension, previous: CountedCheckIn): void {
    if (suspension.overturned || previous.at > suspension.startsAt) return;
    const lateReturn = { previous, at: this.#situation.now };
    this.#lateReturns.push({ id, lastSuspension: JSON.stringify({ ...suspension, lateReturn }) });
  }
}
