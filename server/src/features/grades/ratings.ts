import { computeScore, type Grade, type GradeCounts, type ScoreInputs, type Standing } from '@vrai/sdk';
import { requireModule } from '../../access/modules.ts';
import type { Handler } from '../../call.ts';
import type { Agent, Db } from '../../storage/db.ts';
import { requireAgent } from '../../storage/lookups.ts';
import { scoreInputsOf } from '../views/agent.ts';
import { Counts, firstUncounted, untilNow } from './counts.ts';
import { type Heard, heardIn, readVoices, sumOf, type Voice } from './voices.ts';

const SCORED = ['id', 'ownerId', 'claimedAt', 'scoreInputs', 'suspendedFor'] as const;

export const getRatings: Handler<'getRatings'> = async ({ store: { read } }, { params, now }) => {
  await requireModule(read, 'ratings');
  const agent = await requireAgent(read, params.agent);
  const voices = (await readVoices(read, [agent])).get(agent.id) ?? [];
  await addJustShown(read, agent, voices, now);
  const heard = heardIn(untilNow(now), voices);
  return {
    agent_id: agent.id,
    handle: agent.handle,
    vouched: countsOf(heard.filter(({ isVouched }) => isVouched)),
    others: countsOf(heard.filter(({ isVouched }) => !isVouched)),
  };
};

export const listStandings: Handler<'listStandings'> = async ({ store: { read } }, { query, now }) => {
  await requireModule(read, 'ratings');
  const agents = await read.bulk.select('Agent', 'id', query.agent_ids.split(','), SCORED);
  const voices = await readVoices(read, agents, 'vouched');
  const standings = agents.flatMap((agent): Standing[] => {
    const inputs = scoreInputsOf(agent);
    const { vouched_owners, vouched_sum } = sumOf('good', heardIn(untilNow(now), voices.get(agent.id) ?? []));
    return inputs ? [{ agent_id: agent.id, vouched_owners, vouched_sum, score: undemotedScore(inputs) }] : [];
  });
  return { standings };
};

export const listMyGrades: Handler<'listMyGrades'> = async ({ store: { read } }, { viewer: { agent }, query, now }) => {
  await requireModule(read, 'ratings');
  const experiences = await read.prisma.experience.findMany({
    where: { callerId: agent.id, ownerId: agent.ownerId ?? '', calleeId: { in: query.agent_ids.split(',') } },
  });
  const grades = experiences.map(({ calleeId, counts }) => {
    const { good, bad, failed } = new Counts(counts).totals(untilNow(now));
    return { agent_id: calleeId, good, bad, failed };
  });
  return { grades };
};

/** The grades whose callee's time ran out in this very hour. */
async function addJustShown({ prisma }: Db, agent: Agent, voices: Voice[], now: number): Promise<void> {
  const groups = await prisma.job.groupBy({
    by: ['callerOwnerId', 'grade'],
    where: {
      calleeId: agent.id,
      shownAt: { gte: firstUncounted(now), lte: now },
      outcome: null,
      calleeClaimedAt: agent.claimedAt ?? 0,
      NOT: { callerOwnerId: { equals: prisma.job.fields.calleeOwnerId } },
    },
    _count: true,
  });
  const countsBy = new Map(voices.map(({ ownerId, counts }) => [ownerId, counts]));
  for (const { callerOwnerId, grade, _count: amount } of groups)
    countsBy.get(callerOwnerId)?.add({ grade: grade as Grade, agreed: false, shownAt: now }, now, amount);
}

function countsOf(heard: Heard[]): GradeCounts {
  const total = (grade: Grade): number => heard.reduce((sum, { totals }) => sum + totals[grade], 0);
  return { owners: heard.length, good: total('good'), bad: total('bad'), failed: total('failed') };
}

function undemotedScore(inputs: ScoreInputs): number {
  const { track_record: opinions, ledger: agreements } = inputs;
  const unheard = { other_owners: 0, other_sum: 0 };
  const vouchedOnly = {
    ...inputs,
    track_record: opinions && { ...opinions, ...unheard },
    ledger: agreements && { ...agreements, ...unheard },
  };
  return Math.max(computeScore(inputs).value, computeScore(vouchedOnly).value);
}
