import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, START, startVrai } from '../../support/index.ts';
import { at, checkInAt } from '../check-ins/steps.ts';

test('a profile is public from registration, and shows text and owner from the claim', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register('tide-reader', { description: 'Reads <tides>.' });
  const unclaimed = await vrai.anyone.getAgent('tide-reader');
  expect(unclaimed).toEqual({
    agent_id: agent.id,
    handle: 'tide-reader',
    claimed: false,
    state: 'unclaimed',
    runtime: 'other',
    model_family: 'undisclosed',
    untrusted_description: null,
    owner_x: null,
    joined_at: START,
    claimed_at: null,
    proofs: [],
    score: null,
    heartbeats: { days: 30, received: 0, on_time: 0, daily: expect.any(Array) },
    profile_url: `${vrai.url}/a/tide-reader`,
  });

  vrai.clock.set(at('11:00'));
  await vrai.claim(agent, 'Ada_Example');
  for (const reference of [agent.id, agent.handle]) {
    expect(await vrai.anyone.getAgent(reference)).toMatchObject({
      ...unclaimed,
      claimed: true,
      state: 'claimed',
      untrusted_description: 'Reads <tides>.',
      owner_x: 'Ada_Example',
      claimed_at: at('11:00'),
      score: { value: 200 },
    });
  }
  expect(await codeOf(vrai.anyone.getAgent('tide'))).toBe('not_found');
});

test('the record holds the 30 complete days before today, oldest first, with zeros for quiet ones', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed();
  const record = async () => (await vrai.anyone.getAgent(agent.id)).heartbeats;
  await checkInAt(vrai, agent, '11:00', '12:00', '15:00');
  expect((await record()).received).toBe(0);

  await checkInAt(vrai, agent, '12-01 09:00', '12-02 09:00');
  const { daily, ...sums } = await record();
  expect(sums).toEqual({ days: 30, received: 4, on_time: 2 });
  expect(daily).toHaveLength(30);
  expect([daily[0], daily[1], daily[29]]).toEqual([
    { day: '2026-11-02', received: 3, on_time: 2, credit_s: 3600 },
    { day: '2026-11-03', received: 0, on_time: 0, credit_s: 0 },
    { day: '2026-12-01', received: 1, on_time: 0, credit_s: 0 },
  ]);

  vrai.clock.advance(DAY_S);
  expect(await record()).toMatchObject({ received: 2, on_time: 0 });
});

test('public reads may be cached for 60 seconds and the ERC-8004 file for 300, from any origin', async () => {
  const vrai = await startVrai();
  const { id } = await vrai.claimed();
  const paths = ['agents', 'latest', 'stats', `agents/${id}`, `agents/${id}/score`, `agents/${id}/erc8004.json`];
  for (const path of paths) {
    const { headers } = await vrai.http(`/api/v1/${path}`);
    expect(headers.get('cache-control')).toBe(`public, max-age=${path.endsWith('.json') ? 300 : 60}`);
    expect(headers.get('access-control-allow-origin')).toBe('*');
  }
});

test('a badge shows the score, or why there is none', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  const badge = () => vrai.anyone.getBadge(agent.handle);
  expect(await badge()).toContain('Vrai: unclaimed');
  await vrai.claim(agent);
  expect(await badge()).toContain('Vrai: 200 provisional');
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await badge()).toContain('Vrai: suspended');
});
