import { type CheckIn, toTimestamp } from '@vrai/sdk';
import { groupBy } from '../../core/collections.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { gradedJobs, SHOWN, type ShownJob } from '../ratings/shown.ts';
import { type FeedSpan, feedOf, feedSelections, IN_FORCE_S } from '../shield/revocations.ts';
import type { Replay, Replays } from './replays.ts';
import type { Situation } from './situation.ts';

/** What the modules add to the answer. */
export type Told = Pick<CheckIn, 'jobs' | 'shield_feed'>;

function nothingNew(at: number): Told {
  return { jobs: [], shield_feed: { since: toTimestamp(at), added: [], removed: [] } };
}

/** What has happened to the agents of a batch since their previous check-ins. */
export class News {
  readonly #situation: Situation;
  readonly #jobs: Map<string, ShownJob[]>;

  constructor(situation: Situation) {
    this.#situation = situation;
    this.#jobs = groupBy(situation.modules.includes('ratings') ? situation.shownJobs : [], ({ calleeId }) => calleeId);
  }

  /** `feed` is what a replay needs to tell the same again. The previous answer says what was told in its own second. */
  for(agent: Agent, replays: Replays, mayReadShield: boolean): Told & Pick<Replay, 'feed'> {
    const { activities, modules, now, revocations } = this.#situation;
    const shown = this.#jobs.get(agent.id);
    const toldAlready = (shown && replays.latest()?.answer.jobIds) ?? [];
    const jobs = shown ? gradedJobs(shown.filter(({ id }) => !toldAlready.includes(id))) : [];
    if (!modules.includes('shield') || !mayReadShield) return { ...nothingNew(now), jobs };

    // A first check-in hears of every entry that is in force.
    const since = Math.min(now, activities.get(agent.id)?.lastAt ?? now - IN_FORCE_S);
    const positions = revocations[0]?.flatMap(({ at, position }) => (at > since ? [position] : [])) ?? [];
    const afterPosition = positions.length > 0 ? (replays.latest()?.feed?.lastPosition ?? 0) : 0;
    const feed: FeedSpan = { since, afterPosition, lastPosition: Math.max(0, ...positions) };
    return { jobs, shield_feed: feedOf(feed, revocations), feed };
  }
}

/** A stored answer names its jobs and its part of the feed, which are too big to keep. */
export async function tellAgain(db: Db, { ownerId }: Agent, { at, answer, feed }: Replay): Promise<Told> {
  const jobs = await db.bulk.select('Job', 'id', answer.jobIds ?? [], [...SHOWN, 'calleeOwnerId']);
  return {
    jobs: gradedJobs(jobs.filter(({ calleeOwnerId }) => calleeOwnerId === ownerId)),
    shield_feed: feed ? feedOf(feed, await db.bulk.selectAll(...feedSelections(feed, at))) : nothingNew(at).shield_feed,
  };
}
