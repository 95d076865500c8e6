import { recomputeScore } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, refusal, startVrai } from '../../support/index.ts';
import { ALL, daysLater, pointsOf, startOpen, vouched, work } from './support.ts';

const JOB = 'job_01KA2M7Q4E9XH3B6T8RZC5WDNF';

test('every operation of a closed module answers 409, and closed is the default', async () => {
  const vrai = await startVrai();
  const { anyone, operator } = vrai;
  const [one, other] = [await vrai.claimed(), await vrai.claimed()];
  const owner = await vrai.ownerOf(one);
  expect((await anyone.getService()).modules).toEqual([]);
  for (const call of [
    () => one.api.openJob({ agent: other.id }),
    () => one.api.gradeJob(JOB, { grade: 'good' }),
    () => one.api.recordOutcome(JOB, { outcome: 'completed' }),
    () => one.api.listMyJobs(),
    () => one.api.listMyGrades({ agent_ids: other.id }),
    () => anyone.getRatings(one.id),
    () => anyone.listStandings({ agent_ids: one.id }),
    () => anyone.getShield(),
    () => owner.listOwnerJobs(one.id),
    () => owner.reportAgent({ agent_id: other.id, reason: 'spam' }),
    () => operator.vouch(one.id),
    () => operator.unvouch(one.id),
    () => operator.listAnyJobs(one.id),
    () => operator.listReports(),
    () => operator.closeReports(one.id),
  ]) {
    expect(await refusal(call())).toMatchObject({ status: 409, code: 'module_not_active' });
  }
});

test('Ledger cannot be open without Ratings', async () => {
  const { operator, anyone } = await startVrai();
  expect(await refusal(operator.setModules({ open: ['ledger'] }))).toMatchObject({ status: 422, field: 'open' });
  expect(await operator.setModules({ open: ['shield', 'ratings', 'shield'] })).toEqual({ open: ['ratings', 'shield'] });
  expect((await anyone.getService()).modules).toEqual(['ratings', 'shield']);
});

test('a change rescores every agent, and closing loses nothing', async () => {
  const { vrai, callee } = await startOpen();
  await work(await vouched(vrai), callee);
  await daysLater(vrai);
  const methodNow = async () => (await vrai.anyone.getAgent(callee.id)).score.method_version;

  for (const [open, method, points] of [
    [ALL, '0.3', [75, 38]],
    [['ratings'], '0.3', [75, null]],
    [['shield'], '0.2', [null, null]],
    [[], '0.2', [null, null]],
    [ALL, '0.3', [75, 38]],
  ]) {
    await vrai.operator.setModules({ open });
    expect([await methodNow(), await pointsOf(vrai, callee)]).toEqual([method, points]);
    expect((await recomputeScore(vrai.anyone, callee.id)).matches).toBe(true);
  }
});

test('once closed again, a check-in and /latest are as the specification has them', async () => {
  const { vrai, callee, caller } = await startOpen();
  const id = await work(await vouched(vrai), callee);
  await vrai.operator.suspendAgent(caller.id, { reason: 'spam' });
  await vrai.operator.setModules({ open: [] });
  expect(await callee.checkIn({ ledger: [{ job_id: id, outcome: 'failed' }] })).toMatchObject({
    jobs: [],
    shield_feed: { since: '2026-11-02T10:15:00Z', added: [], removed: [] },
    notices: [{ code: 'module_not_active', module: 'ledger' }],
  });
  expect((await vrai.anyone.listLatest()).grades).toEqual([]);
});

test('with Ratings alone, outcomes are refused and grades are taken', async () => {
  const { caller, callee } = await startOpen({}, ['ratings']);
  const id = await work(caller, callee, 'good', null);
  expect(await codeOf(callee.api.recordOutcome(id, { outcome: 'completed' }))).toBe('module_not_active');
});
