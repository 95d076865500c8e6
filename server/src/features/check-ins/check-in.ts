import { type CheckIn, MIN_CHECK_IN_GAP_S, toTimestamp } from '@vrai/sdk';
import { dayOf } from '@vrai/sdk/internal';
import { isClaimed } from '../../access/agents.ts';
import { admitAgent } from '../../access/credentials.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import type { Claim } from '../../storage/db.ts';
import { claimLink } from '../claims/links.ts';
import { scoreSummaryOf } from '../views/agent.ts';
import { CountedCheckIns, previousCheckIn } from './counted.ts';
import { noticesFor } from './notices.ts';
import { fingerprintOf, Replays, type StoredAnswer } from './replays.ts';
import { readSituation, type Situation } from './situation.ts';
import { skillStatus } from './skill-version.ts';

interface Accepted {
  at: number;
  answer: StoredAnswer;
  claim: Claim | undefined;
}

export const checkIn: Handler<'checkIn'> = async (context, call): Promise<CheckIn> => {
  const { at, answer, claim } = await commitTogether(context, call);
  return {
    claimed: answer.claimed,
    claim: claim ? claimLink(context, claim) : null,
    next_heartbeat_s: answer.next_heartbeat_s,
    skill: answer.skill,
    jobs: [],
    shield_feed: { since: toTimestamp(at), added: [], removed: [] },
    notices: answer.notices,
    score: answer.score,
  };
};

/** Check-ins that arrive together share one transaction, and so one write to disk. */
const commitTogether = batched(({ store, tallies }: Context, calls: Call<'checkIn'>[]) =>
  store.writeKeepingCache(async (tx) => {
    const situation = await readSituation(
      tx,
      calls.map(({ viewer }) => viewer.agent),
    );
    const counted = new CountedCheckIns(situation);
    const results = calls.map((call) => resultOrRefusal(() => accept(call, situation, counted)));
    situation.claims.save(tx);
    await counted.save(tx);
    tx.afterCommit(() => tallies.checkIns.add(dayOf(tx.now), counted.size));
    return results;
  }),
);

function accept(call: Call<'checkIn'>, situation: Situation, counted: CountedCheckIns): Accepted {
  const { now, intervalS, activities, claims, recoveries, windows } = situation;
  const agent = admitAgent(situation.agents.get(call.viewer.agent.id), call, now);
  const last = activities.get(agent.id);

  const replays = new Replays(last?.replays ?? '', now);
  const fingerprint = fingerprintOf(call.body.idempotency_key, call.rawBody);
  const earlier = replays.find(fingerprint);
  if (earlier && !earlier.sameBody) throw new Refusal('idempotency_conflict');
  if (earlier) return { ...earlier, claim: earlier.answer.claimed ? undefined : claims.ensure(agent, now) };

  const waitS = last ? previousCheckIn(last, now).at + MIN_CHECK_IN_GAP_S - now : 0;
  if (waitS > 0) throw new Refusal('heartbeat_too_soon', { retry_after_s: waitS });

  const answer: StoredAnswer = {
    claimed: isClaimed(agent),
    next_heartbeat_s: intervalS,
    skill: skillStatus(call.body.skill_version, now),
    notices: noticesFor(agent, call, { claims: claims.of(agent.id), recoveries, windows, now }),
    score: scoreSummaryOf(agent),
  };
  counted.add(agent, replays.with(now, fingerprint, answer));
  return { at: now, answer, claim: claims.ensure(agent, now) };
}
