// A registry with honest owners, and pairs of twins: two agents that do the same work for the same callers.

import { DAY_S, recomputeScore } from '@vrai/sdk';
import { openVrai } from '../support/vrai.ts';

/** Mulberry32, so that a seed gives the same run everywhere. */
function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export async function inGroups(items, work) {
  const results = [];
  for (let start = 0; start < items.length; start += 50)
    results.push(...(await Promise.all(items.slice(start, start + 50).map(work))));
  return results;
}

export async function openWorld(seed) {
  const vrai = await openVrai({ env: { VRAI_AGENTS_PER_OWNER: '100' } });
  await vrai.operator.setModules({ open: ['ratings', 'ledger', 'shield'] });
  const random = randomFrom(seed);
  let [day, owners] = [0, 0];

  async function claim(agent, owner) {
    await vrai.operator.approveClaim((await agent.api.getMe()).claim.code, { owner_name: owner });
    return Object.assign(agent, { owner, grades: [] });
  }
  const newAgent = async (owner = `owner ${++owners}`) => claim(await vrai.register(), owner);
  const newAgents = (count, owner = undefined) => inGroups(Array(count).fill(owner), (name) => newAgent(name));
  const honest = await newAgents(20);
  for (const { id } of honest.slice(0, 8)) await vrai.operator.vouch(id);

  async function job(caller, callee, grade) {
    const { job_id: id } = await caller.api.openJob({ agent: callee.id });
    await caller.api.gradeJob(id, { grade });
    const outcome = grade !== 'failed' ? 'completed' : 'onFailure' in callee ? callee.onFailure : 'failed';
    if (outcome) await callee.api.recordOutcome(id, { outcome });
    callee.grades.push({ day, grade });
  }

  return {
    vrai,
    newAgent,
    newAgents,
    job,
    /** Two honest owners each give both twins a job, and the work is as good for one as for the other. */
    async honestDay(twins, goodShare) {
      for (const _ of [1, 2]) {
        const caller = honest[Math.floor(random() * honest.length)];
        const grade = random() < goodShare ? 'good' : random() < 0.5 ? 'bad' : 'failed';
        await Promise.all(twins.map((twin) => job(caller, twin, grade)));
      }
    },
    async claimAgain(agent) {
      await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
      vrai.clock.advance(1);
      await claim(agent, agent.owner);
    },
    async nextDay() {
      day++;
      vrai.clock.advance(DAY_S);
      await vrai.operator.runJobs();
    },
    /** `average` is what Track record would be as the plain share of good grades. */
    async pointsOf(agent) {
      const { matches, published } = await recomputeScore(vrai.anyone, agent.id);
      if (!matches) throw new Error(`The score of ${agent.handle} does not recompute on day ${day}.`);
      const points = (wanted) => published.components.find(({ name }) => name === wanted).value;
      const recent = agent.grades.filter((each) => each.day >= day - 90);
      const average = Math.round((300 * recent.filter(({ grade }) => grade === 'good').length) / (recent.length || 1));
      return { trackRecord: points('track_record'), ledger: points('ledger'), average };
    },
  };
}
