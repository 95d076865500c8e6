import { DAY_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, startVrai } from '../../support/index.ts';

const labelOf = async (vrai, { handle }) => /aria-label="([^"]*)"/.exec(await vrai.anyone.getBadge(handle))?.[1];

test('the badge follows an agent from its registration to a suspension', async () => {
  const vrai = await startVrai();
  const agent = await vrai.register();
  expect(await labelOf(vrai, agent)).toBe('Vrai: unclaimed');
  await vrai.claim(agent);
  expect(await labelOf(vrai, agent)).toBe('Vrai: 200 provisional');

  for (let day = 0; day < 14; day++) {
    await agent.checkIn();
    vrai.clock.advance(DAY_S);
  }
  await vrai.operator.runJobs();
  expect(await labelOf(vrai, agent)).toBe('Vrai: 200 established');
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await labelOf(vrai, agent)).toBe('Vrai: suspended');
});

test('any site can embed the badge, which holds nothing that the agent wrote', async () => {
  const vrai = await startVrai();
  await vrai.claimed('tide-reader', undefined, { description: '<script>tides</script>' });
  const { headers, text } = await vrai.http('/a/tide-reader/badge.svg');
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': expect.stringMatching(/^image\/svg\+xml/),
    'cache-control': 'public, max-age=60',
    'access-control-allow-origin': '*',
  });
  expect(headers.get('cross-origin-resource-policy') ?? 'cross-origin').toBe('cross-origin');
  expect(text).toMatch(/^<svg /);
  expect(text).not.toMatch(/script|tide/);
  expect(await codeOf(vrai.anyone.getBadge('nobody-here'))).toBe('not_found');
});
