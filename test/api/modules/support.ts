import { DAY_S } from '@vrai/sdk';
import { startVrai } from '../../support/index.ts';

export const ALL = ['ratings', 'ledger', 'shield'];

/** A server with its modules open, and two claimed agents of different owners. */
export async function startOpen(options = {}, open = ALL) {
  const vrai = await startVrai(options);
  await vrai.operator.setModules({ open });
  return { vrai, caller: await vrai.claimed(), callee: await vrai.claimed() };
}

/** One job with both answers. Either can be null, for a side that stays silent. */
export async function work(caller, callee, grade = 'good', outcome = grade === 'failed' ? 'failed' : 'completed') {
  const { job_id: id } = await caller.api.openJob({ agent: callee.id });
  if (grade) await caller.api.gradeJob(id, { grade });
  if (outcome) await callee.api.recordOutcome(id, { outcome });
  return id;
}

export async function vouched(vrai) {
  const agent = await vrai.claimed();
  await vrai.operator.vouch(agent.id);
  return agent;
}

export async function daysLater(vrai, days = 1) {
  vrai.clock.advance(days * DAY_S);
  await vrai.operator.runJobs();
}

/** Track record and Ledger. */
export async function pointsOf(vrai, agent) {
  const { components } = (await vrai.anyone.getScore(agent.id, { fresh: true })).score;
  return components.filter(({ name }) => ['track_record', 'ledger'].includes(name)).map(({ value }) => value);
}

export const ratingsOf = (vrai, agent) => vrai.anyone.getRatings(agent.id, { fresh: true });
export const counts = (owners, good = 0, bad = 0, failed = 0) => ({ owners, good, bad, failed });
