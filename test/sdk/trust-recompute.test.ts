import { computeScore, computeSignature, DAY_S, HOUR_S, recomputeScore } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { watchedClient } from '../api/trust/support.ts';
import { openVrai, startVrai } from '../support/index.ts';

async function checkInHourly(vrai, agent, hours) {
  for (let hour = 0; hour < hours; hour++) {
    await agent.checkIn();
    vrai.clock.advance(HOUR_S);
  }
}

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
  await checkInHourly(vrai, await vrai.claimed('steady'), 40);
  await vrai.operator.runJobs();
});
afterAll(() => vrai.close());

test('an honest score matches', async () => {
  // 37 hours of credit in the 37¾ hours between the claim and midnight.
  const score = { value: 200 + Math.round((150 * 37) / 37.75) };
  expect(await recomputeScore(vrai.anyone, 'steady')).toMatchObject({
    matches: true,
    differences: [],
    published: score,
    recomputed: score,
  });
});

test('an agent without a score does not match', async () => {
  const { handle } = await vrai.register();
  expect(await recomputeScore(vrai.anyone, handle)).toMatchObject({ matches: false, differences: ['no_score'] });
});

test.each([
  ['a raised score', 'score', (body) => body.score.value++],
  ['a component that is off', 'score', (body) => body.score.components[0].value++],
  ['a flattering signature', 'signature', (body) => Object.assign(body, { signature: '9'.repeat(30) })],
])('%s is found out', async (_, difference, edit) => {
  const { client } = watchedClient(vrai, (_path, body) => edit(body));
  expect(await recomputeScore(client, 'steady')).toMatchObject({ matches: false, differences: [difference] });
});

test.each([
  ['proofs', (inputs) => inputs.proofs.push('domain')],
  ['claimed_at', (inputs) => Object.assign(inputs, { claimed_at: '2026-11-03T00:00:00Z' })],
  ['daily_credit_s', (inputs) => inputs.daily_credit_s[29]++],
  ['daily_credit_s', (inputs) => inputs.daily_credit_s[28]--],
])('a score that follows from false %s is found out by the profile', async (difference, falsify) => {
  const { inputs } = await vrai.anyone.getScore('steady');
  falsify(inputs);
  const forged = { inputs, score: computeScore(inputs), signature: computeSignature(inputs) };
  const { client } = watchedClient(vrai, (_path, body) => Object.assign(body, forged));
  expect(await recomputeScore(client, 'steady')).toMatchObject({ matches: false, differences: [difference] });
});

test('credit that an excused check-in adds, and the days that pass, are no difference', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  await checkInHourly(vrai, agent, 13);
  await vrai.operator.runJobs();
  await vrai.stop();
  vrai.clock.advance(2 * HOUR_S);
  await vrai.start();
  await vrai.operator.runJobs();
  await agent.checkIn();

  const { matches, inputs } = await recomputeScore(vrai.anyone, agent.id);
  const { heartbeats } = await vrai.anyone.getAgent(agent.id);
  expect(heartbeats.daily.at(-1).credit_s).toBe(inputs.daily_credit_s.at(-1));
  expect(matches).toBe(true);
  vrai.clock.advance(DAY_S);
  expect((await recomputeScore(vrai.anyone, agent.id)).matches).toBe(true);
});
