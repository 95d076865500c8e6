import { type CheckIn, toTimestamp } from '@vrai/sdk';
import { groupBy } from '../../core/collections.ts';
import type { Agent, Db, Revocation, Tx } from '../../storage/db.ts';
import { gradedJobs, SHOWN, type ShownJob, shownSince } from '../ratings/shown.ts';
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
  readonly #feed: Revocation[][];

  private constructor(situation: Situation, jobs: ShownJob[], feed: Revocation[][]) {
    this.#situation = situation;
    this.#jobs = groupBy(jobs, ({ calleeId }) => calleeId);
    this.#feed = feed;
  }

  static async read(tx: Tx, situation: Situation): Promise<News> {
    const { modules, agents, activities, now } = situation;
    if (modules.length === 0) return new News(situation, [], []);
    const callees = [...(modules.includes('ratings') ? agents.values() : [])].flatMap(({ id, ownerId }) =>
      ownerId ? [{ calleeId: id, calleeOwnerId: ownerId, shownAt: activities.get(id)?.lastAt ?? 0 }] : [],
    );
    const since = Math.min(...[...agents.keys()].map((id) => feedStartOf(situation, id)));
    const [jobs, ...feed] = await tx.bulk.selectAll(
      shownSince(callees, now),
      ...feedSelections({ since, lastPosition: Number.MAX_SAFE_INTEGER }, now),
    );
    return new News(situation, jobs, feed);
  }

  /** `feed` is what a replay needs to tell the same again. The previous answer says what was told in its own second. */
  for(agent: Agent, replays: Replays, mayReadShield: boolean): Told & Pick<Replay, 'feed'> {
    const { modules, now } = this.#situation;
    const shown = this.#jobs.get(agent.id);
    const toldAlready = (shown && replays.latest()?.answer.jobIds) ?? [];
    const jobs = shown ? gradedJobs(shown.filter(({ id }) => !toldAlready.includes(id))) : [];
    if (!modules.includes('shield') || !mayReadShield) return { ...nothingNew(now), jobs };

    const since = feedStartOf(this.#situation, agent.id);
    const positions = this.#feed[0]?.flatMap(({ at, position }) => (at > since ? [position] : [])) ?? [];
    const afterPosition = positions.length > 0 ? (replays.latest()?.feed?.lastPosition ?? 0) : 0;
    const feed: FeedSpan = { since, afterPosition, lastPosition: Math.max(0, ...positions) };
    return { jobs, shield_feed: feedOf(feed, this.#feed), feed };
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

/** A first check-in hears of every entry that is in force. */
function feedStartOf({ activities, now }: Situation, agentId: string): number {
  return Math.min(now, activities.get(agentId)?.lastAt ?? now - IN_FORCE_S);
}
