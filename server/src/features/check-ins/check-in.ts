import { type CheckIn, dayOf, judgeCheckIn, MIN_CHECK_IN_GAP_S, toTimestamp } from '@vrai/sdk';
import { admitAgent } from '../../access.ts';
import type { Call, Handler } from '../../call.ts';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import { batched, resultOrRefusal } from '../../storage/batch.ts';
import type { Activity, Claim } from '../../storage/db.ts';
import { noteDeadlines } from '../cards/deadlines.ts';
import { claimLink } from '../claims/links.ts';
import { markAlive, wasInterrupted } from '../service/uptime.ts';
import { addCheckIn } from '../standing/record.ts';
import { scoreSummaryOf } from '../standing/views.ts';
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
  // The first check-ins after an outage must find it declared.
  if (wasInterrupted(context)) await markAlive(context);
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
const commitTogether = batched(async ({ store, tallies }: Context, calls: Call<'checkIn'>[]) => {
  const counted: Activity[] = [];
  const results = await store.writeUnseen(async (tx) => {
    const situation = await readSituation(
      tx,
      calls.map(({ agent }) => agent),
    );
    const judged = calls.map((call) => resultOrRefusal(() => accept(call, situation, counted)));
    tx.bulk.upsert('Activity', 'agentId', counted);
    noteDeadlines(
      tx,
      counted.filter(({ agentId }) => situation.withCard.has(agentId)),
    );
    situation.claims.save(tx);
    return judged;
  });
  if (counted[0]) tallies.checkIns.add(dayOf(counted[0].lastAt), counted.length);
  return results;
});

function accept(call: Call<'checkIn'>, situation: Situation, counted: Activity[]): Accepted {
  const { now, intervalS, activities, claims, recoveries, windows } = situation;
  const agent = admitAgent(situation.agents.get(call.agent.id), call, now);
  const last = activities.get(agent.id);

  const replays = new Replays(last?.replays ?? '', now);
  const fingerprint = fingerprintOf(call.body.idempotency_key, call.rawBody);
  const earlier = replays.find(fingerprint);
  if (earlier && !earlier.sameBody) throw new Refusal('idempotency_conflict');
  if (earlier) return { ...earlier, claim: earlier.answer.claimed ? undefined : claims.ensure(agent, now) };

  const waitS = last ? last.lastAt + MIN_CHECK_IN_GAP_S - now : 0;
  if (waitS > 0) throw new Refusal('heartbeat_too_soon', { retry_after_s: waitS });

  const answer: StoredAnswer = {
    claimed: agent.ownerId !== null,
    next_heartbeat_s: intervalS,
    skill: skillStatus(call.body.skill_version, now),
    notices: noticesFor(agent, call, { claims: claims.of(agent.id), recoveries, windows, now }),
    score: scoreSummaryOf(agent),
  };
  const verdict = judgeCheckIn(last ? { at: last.lastAt, intervalS: last.intervalS } : null, now, windows);
  const dayIsCounted = last?.activeDays && dayOf(last.lastAt) === dayOf(now);
  const activity: Activity = {
    agentId: agent.id,
    lastAt: now,
    intervalS,
    activeDays: (last?.activeDays ?? 0) + (dayIsCounted ? 0 : 1),
    record: addCheckIn(last?.record, dayOf(now), verdict),
    replays: replays.with(now, fingerprint, answer),
  };
  // The same agent can be in this batch again, and must then find this check-in.
  activities.set(agent.id, activity);
  counted.push(activity);
  return { at: now, answer, claim: claims.ensure(agent, now) };
}
