import { DAY_S, HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { softwareCard } from '../support/cards.ts';
import { startVrai } from '../support/index.ts';

test('an agent registers, is claimed, checks in for a day and can be found', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register('tide-reader', { description: 'Reads tide tables.' });
  expect(await agent.checkIn()).toMatchObject({ claimed: false, claim: agent.claim, score: null });

  expect(await vrai.claim(agent, 'Ada_Example')).toMatchObject({ state: 'completed', attempts_left: 10 });
  expect(await agent.api.getMe()).toMatchObject({ state: 'claimed', claim: null, score: { value: 200 } });
  await agent.api.publishCard(softwareCard({ name: 'Marée' }));

  for (let hour = 0; hour < DAY_S / HOUR_S; hour++) {
    vrai.clock.advance(HOUR_S);
    await agent.checkIn();
  }
  await vrai.operator.runJobs();

  const profile = await vrai.anyone.getAgent('tide-reader');
  expect(profile).toMatchObject({ owner_x: 'Ada_Example', untrusted_description: 'Reads tide tables.' });
  expect(profile.heartbeats.daily.at(-1)).toEqual({
    day: '2026-11-02',
    received: 14,
    on_time: 14,
    credit_s: 13 * HOUR_S,
  });
  expect(profile.score.value).toBe(100 + Math.round((150 * 13) / 24) + 100);
  expect((await vrai.anyone.listAgents()).agents).toMatchObject([
    { handle: 'tide-reader', signature: `${'-'.repeat(29)}5` },
  ]);
  expect((await vrai.anyone.searchCards({ q: 'maree', online: true, min_score: 281 })).cards).toHaveLength(1);
  expect(await vrai.anyone.getStats()).toMatchObject({ claimed_agents: 1, listed_cards: 1, check_ins_yesterday: 14 });

  const owner = await vrai.ownerOf(agent);
  expect(await vrai.stepUp(owner, 'Ada_Example')).toMatchObject({ state: 'completed' });
  expect((await owner.getOwner()).agents).toMatchObject([{ handle: 'tide-reader', online: true }]);
});
