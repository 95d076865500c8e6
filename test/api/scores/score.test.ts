import { computeScore, DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { newWallet } from '../../stand-ins/chain.ts';
import { startGitHub } from '../../stand-ins/github.ts';
import { START, startVrai } from '../../support/index.ts';
import { at, checkInAt } from '../check-ins/steps.ts';
import { proveGitHub, proveWallet, scoreOf } from './steps.ts';

test("the protocol's example: 170 for identity, 142 for reliability and 100 for integrity", async () => {
  const github = await startGitHub();
  onTestFinished(() => github.close());
  const env = {
    VRAI_GITHUB_CLIENT_ID: github.clientId,
    VRAI_GITHUB_CLIENT_SECRET: github.clientSecret,
    VRAI_GITHUB_URL: github.webUrl,
    VRAI_GITHUB_API_URL: github.apiUrl,
  };
  const vrai = await startVrai({ env, start: at('10-24 00:15') });
  const agent = await vrai.claimed();
  await proveGitHub(vrai, agent, github);
  await proveWallet(vrai, agent, newWallet());
  expect((await scoreOf(vrai, agent)).value).toBe(270);

  // Nine days of hourly check-ins, ten of which are missed.
  for (let hour = 0; hour < 9 * 24; hour++) {
    if (hour < 100 || hour >= 110) await agent.checkIn();
    vrai.clock.advance(HOUR_S);
  }
  vrai.clock.set(at('11-02 00:05'));
  await vrai.operator.runJobs();

  const example = {
    value: 412,
    max: 1000,
    state: 'provisional',
    method_version: '0.2',
    computed_at: '2026-11-02T00:05:00Z',
    band: { min: 400, max: 599 },
    components: [
      { name: 'identity', value: 170, max: 250, active: true },
      { name: 'reliability', value: 142, max: 150, active: true },
      { name: 'track_record', value: null, max: 300, active: false },
      { name: 'integrity', value: 100, max: 150, active: true },
      { name: 'ledger', value: null, max: 150, active: false },
    ],
    active_days: 9,
  };
  const profile = await vrai.anyone.getAgent(agent.handle);
  expect(profile.score).toEqual(example);
  expect((await agent.api.getMe()).score).toEqual(example);
  expect(computeScore((await vrai.anyone.getScore(agent.id)).inputs)).toEqual(example);
  expect((await checkInAt(vrai, agent, '10:15')).score).toEqual({ value: 412, state: 'provisional' });
  expect(profile.proofs).toEqual([
    { type: 'github', verified_at: at('10-24 00:15'), value: 'ada-example' },
    { type: 'wallet', verified_at: at('10-24 00:15') },
  ]);
});

test('there is no score before the claim, and one at once after it', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await vrai.operator.runJobs();
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({ score: null, inputs: null, signature: null });
  await vrai.claim(agent);
  expect(await vrai.anyone.getScore(agent.id)).toMatchObject({
    score: { value: 200, state: 'provisional', computed_at: START, active_days: 0 },
    signature: '-'.repeat(30),
  });
});

test('check-ins before the claim are in the record, but earn the score nothing', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  await checkInAt(vrai, agent, '19:00', '20:00', '21:00', '22:00', '23:00');
  await vrai.claim(agent);
  vrai.clock.set(at('11-03 00:05'));
  await vrai.operator.runJobs();
  const { heartbeats, score } = await vrai.anyone.getAgent(agent.id);
  expect(heartbeats.daily.at(-1).credit_s).toBe(4 * HOUR_S);
  // The claim day counts for at most the one hour that was left of it.
  expect(score).toMatchObject({ value: 200 + 6, active_days: 0 });
});

test('a score is established on the 14th active day, and stays so until the next claim', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const afterDays = async (days, active = true) => {
    for (let day = 0; day < days; day++) {
      if (active) await agent.checkIn();
      vrai.clock.advance(DAY_S);
    }
    await vrai.operator.runJobs();
    return scoreOf(vrai, agent);
  };
  expect(await afterDays(13)).toMatchObject({ state: 'provisional', active_days: 13, value: 200 });
  expect(await afterDays(1)).toMatchObject({ state: 'established', active_days: 14, value: 200 });
  expect(await afterDays(1)).toMatchObject({ state: 'established', active_days: 14, value: 201 });
  expect(await afterDays(60, false)).toMatchObject({ state: 'established', active_days: 14, value: 201 });

  await agent.checkIn();
  await (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id);
  expect(await scoreOf(vrai, agent)).toBeNull();
  await vrai.operator.approveClaim((await agent.api.getMe()).claim.code, { owner_name: 'Grace' });
  vrai.clock.advance(HOUR_S);
  expect(await afterDays(1)).toMatchObject({ state: 'provisional', active_days: 1 });
});
