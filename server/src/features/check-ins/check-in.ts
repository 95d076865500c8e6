import { type CheckIn, MIN_CHECK_IN_GAP_S } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { isClaimed } from '../../access/agents.ts';
import { admitAgent } from '../../access/credentials.ts';
import { mayUseRegistry } from '../../access/teams.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import type { Claim } from '../../storage/db.ts';
import { claimLink } from '../claims/links.ts';
import { scoreSummaryOf } from '../views/agent.ts';
import { CountedCheckIns, previousCheckIn } from './counted.ts';
import { assertEntriesFit, Entries } from './entries.ts';
import { News, type Told, tellAgain } from './news.ts';
import { noticesFor } from './notices.ts';
import { fingerprintOf, type Replay, Replays, type StoredAnswer } from './replays.ts';
import { readSituation, type Situation } from './situation.ts';
import { skillStatus } from './skill-version.ts';

interface Batch {
  context: Context;
  situation: Situation;
  counted: CountedCheckIns;
  entries: Entries;
  news: News;
}

interface Accepted {
  stored: Replay;
  claim: Claim | undefined;
  /** Undefined for a replay. */
  told?: Told;
}

export const checkIn: Handler<'checkIn'> = async (context, call): Promise<CheckIn> => {
  const { stored, claim, told } = await commitTogether(context, call);
  const { answer } = stored;
  const { jobs, shield_feed } = told ?? (await tellAgain(context.store.read, call.viewer.agent, stored));
  return {
    claimed: answer.claimed,
    claim: claim ? claimLink(context, claim) : null,
    next_heartbeat_s: answer.next_heartbeat_s,
    skill: answer.skill,
    jobs,
    shield_feed,
    notices: answer.notices,
    score: answer.score,
  };
};

/** Check-ins that arrive together share one transaction, and so one write to disk. */
const commitTogether = batched((context: Context, calls: Call<'checkIn'>[]) =>
  context.store.writeKeepingCache(async (tx) => {
    const situation = await readSituation(
      tx,
      calls.map(({ viewer }) => viewer.agent),
    );
    const counted = new CountedCheckIns(situation);
    const entries = await Entries.read(context.settings, tx, situation, calls);
    const batch = { context, situation, counted, entries, news: new News(situation) };
    const results = calls.map((call) => resultOrRefusal(() => accept(call, batch)));
    situation.claims.save(tx);
    entries.save(tx);
    await counted.save(tx);
    tx.afterCommit(() => context.tallies.checkIns.add(dayOf(tx.now), counted.size));
    return results;
  }),
);

function accept(call: Call<'checkIn'>, { context, situation, counted, entries, news }: Batch): Accepted {
  const { now, intervalS, activities, claims, recoveries, windows } = situation;
  const agent = admitAgent(situation.agents.get(call.viewer.agent.id), call, now);
  assertEntriesFit(call, situation.modules);
  const last = activities.get(agent.id);

  const replays = new Replays(last?.replays ?? '', now);
  const fingerprint = fingerprintOf(call.body.idempotency_key, call.rawBody);
  const earlier = replays.find(fingerprint);
  if (earlier && !earlier.sameBody) throw new Refusal('idempotency_conflict');
  if (earlier) return { stored: earlier, claim: earlier.answer.claimed ? undefined : claims.ensure(agent, now) };

  const waitS = last ? previousCheckIn(last, now).at + MIN_CHECK_IN_GAP_S - now : 0;
  if (waitS > 0) throw new Refusal('heartbeat_too_soon', { retry_after_s: waitS });

  const told = news.for(agent, replays, mayUseRegistry(context.settings, call.viewer));
  const answer: StoredAnswer = {
    claimed: isClaimed(agent),
    next_heartbeat_s: intervalS,
    skill: skillStatus(call.body.skill_version, now),
    notices: [
      ...entries.take(agent, call, now),
      ...noticesFor(agent, call, { claims: claims.of(agent.id), recoveries, windows, now }),
    ],
    score: scoreSummaryOf(agent),
    jobIds: told.jobs.length > 0 ? told.jobs.map(({ job_id }) => job_id) : undefined,
  };
  const stored = { at: now, answer, feed: told.feed };
  counted.add(agent, replays.with(fingerprint, stored));
  return { stored, told, claim: claims.ensure(agent, now) };
}
