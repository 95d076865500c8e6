import { recomputeScore } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, secretOf } from '../../support/index.ts';
import { counts, daysLater, pointsOf, ratingsOf, startOpen, vouched, work } from './support.ts';

test("today's grades count tomorrow, and anyone can recompute them", async () => {
  const { vrai, caller, callee } = await startOpen();
  const [first, second] = [await vouched(vrai), await vouched(vrai)];
  for (const grade of ['good', 'good', 'good', 'bad']) await work(first, callee, grade);
  await work(second, callee, 'good');
  await work(second, callee, 'failed', 'completed');
  await work(caller, callee, 'good');
  await vrai.operator.runJobs();
  expect(await pointsOf(vrai, callee)).toEqual([0, 0]);

  await daysLater(vrai);
  const { matches, inputs } = await recomputeScore(vrai.anyone, callee.id);
  expect(matches).toBe(true);
  expect(inputs.track_record).toEqual({ vouched_owners: 2, vouched_sum: 1.25, other_owners: 1, other_sum: 1 });
  expect(inputs.ledger).toEqual({ vouched_owners: 2, vouched_sum: 1.5, other_owners: 1, other_sum: 1 });
  // 300 × 1.35 ÷ 5.1, and half of that, which is less than 150 × 1.6 ÷ 5.1.
  expect(await pointsOf(vrai, callee)).toEqual([79, 40]);
  expect((await vrai.anyone.listAgents()).agents[0].agent_id).toBe(callee.id);
});

test('an owner has one voice however many agents it has, and none about its own', async () => {
  const { vrai, callee } = await startOpen();
  const grader = await vouched(vrai);
  const [sibling, own] = [await vrai.claimed(undefined, grader.author), await vrai.claimed(undefined, callee.author)];
  await vrai.operator.vouch(own.id);
  for (const from of [grader, sibling, sibling, own]) await work(from, callee);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([75, 38]);
  expect(await ratingsOf(vrai, callee)).toMatchObject({ vouched: counts(1, 3), others: counts(0) });
  expect((await own.api.listMyGrades({ agent_ids: callee.id })).grades).toMatchObject([{ good: 1 }]);
});

test('a callee that records nothing keeps its Track record and earns no Ledger', async () => {
  const { vrai, callee } = await startOpen();
  await work(await vouched(vrai), callee, 'good', null);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([0, 0]);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([75, 0]);
});

test('vouching and its end change the scores at once, and are logged', async () => {
  const { vrai, caller, callee } = await startOpen();
  await work(caller, callee);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([10, 5]);
  const { owner_id } = await vrai.operator.vouch(caller.handle);
  expect(await pointsOf(vrai, callee)).toEqual([75, 38]);
  expect((await vrai.operator.inspectAgent(caller.id)).owner_vouched).toBe(true);
  expect(await vrai.operator.unvouch(caller.id)).toEqual({ owner_id, vouched: false });
  expect(await pointsOf(vrai, callee)).toEqual([10, 5]);
  const { events } = await vrai.operator.listAllEvents({ limit: 2 });
  expect(events.map(({ event }) => event.type)).toEqual(['owner.unvouched', 'owner.vouched']);
  expect(await codeOf(vrai.operator.vouch((await vrai.register()).id))).toBe('not_claimed');
});

test('a team is vouched for from the start, and loses its voice about an agent that is moved to it', async () => {
  const { vrai } = await startOpen();
  const [first, second] = [await vrai.team(), await vrai.team()];
  const [grader, teammate, callee] = [await first.enroll(), await second.enroll(), await second.enroll()];
  await work(grader, callee);
  await work(teammate, callee);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([75, 38]);
  await vrai.operator.moveAgent(callee.id, { team: first.name });
  expect(await pointsOf(vrai, callee)).toEqual([0, 0]);
});

test('a new claim starts the record afresh, but the caller remembers its own grades', async () => {
  const { vrai, callee } = await startOpen();
  const grader = await vouched(vrai);
  await work(grader, callee);
  const late = await work(grader, callee, null, 'completed');
  await (await vrai.strongOwnerOf(callee)).releaseAgent(callee.id);
  vrai.clock.advance(60);
  await vrai.claim({ secret: secretOf((await callee.api.getMe()).claim.url) }, callee.author);
  await grader.api.gradeJob(late, { grade: 'bad' });
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([0, 0]);
  expect((await grader.api.listMyGrades({ agent_ids: callee.id })).grades).toEqual([
    { agent_id: callee.id, good: 1, bad: 1, failed: 0 },
  ]);
});

test('a grade counts for 90 complete days', async () => {
  const { vrai, callee } = await startOpen();
  await work(await vouched(vrai), callee);
  await daysLater(vrai, 90);
  expect(await pointsOf(vrai, callee)).toEqual([75, 38]);
  await daysLater(vrai);
  expect(await pointsOf(vrai, callee)).toEqual([0, 0]);
});

test('a standing has the vouched grades of today, and no loss from unvouched ones', async () => {
  const { vrai, caller, callee } = await startOpen();
  await work(await vouched(vrai), callee);
  await work(caller, callee, 'bad');
  await daysLater(vrai);
  await work(await vouched(vrai), callee, 'bad');
  expect(await pointsOf(vrai, callee)).toEqual([73, 37]);
  const { standings } = await vrai.anyone.listStandings({ agent_ids: `${callee.id},${(await vrai.register()).id}` });
  expect(standings).toEqual([{ agent_id: callee.id, vouched_owners: 2, vouched_sum: 1, score: 200 + 75 + 38 }]);
});
