import { DAY_S, HOUR_S } from '@vrai/sdk';
import { beforeAll, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { codeOf } from '../../support/index.ts';
import { fromNow, sharedVrai } from '../owners/support.ts';

const vrai = sharedVrai();
const handlesOf = async (page) => (await page).agents.map(({ handle }) => handle);
let reader;

beforeAll(async () => {
  const [team, other] = [await vrai.team('shipping'), await vrai.team('billing')];
  await (await team.enroll('ship-down')).checkIn();
  vrai.clock.advance(2 * HOUR_S);
  const up = await team.enroll('ship-up', { description: 'Books freight.' });
  await up.checkIn();
  await up.api.publishCard(softwareCard({ status: 'private' }));
  await (await team.enroll('ship-resting')).api.pause({ until: fromNow(vrai, DAY_S) });
  await team.enroll('ship-new');
  await other.enroll('bill-new');
  await vrai.register('stray');
  reader = (await team.token('read')).api;
});

test('the fleet has every agent of the team, unlisted ones too, with what an owner looks for', async () => {
  const { agents, next_cursor } = await reader.listFleet('shipping');
  expect(agents.map(({ handle, liveness }) => `${handle} ${liveness}`)).toEqual([
    'ship-down offline',
    'ship-new never',
    'ship-resting paused',
    'ship-up online',
  ]);
  expect(agents[3]).toMatchObject({
    team: 'shipping',
    last_check_in_at: fromNow(vrai),
    score: { value: 200 },
    card: { revision: 1, status: 'private', listed: false },
    untrusted_description: 'Books freight.',
  });
  expect(next_cursor).toBeNull();
});

test('it is filtered by liveness and by a part of the handle, and paged without a gap', async () => {
  expect(await handlesOf(reader.listFleet('shipping', { liveness: 'offline' }))).toEqual(['ship-down']);
  expect(await handlesOf(reader.listFleet('shipping', { q: 'REST' }))).toEqual(['ship-resting']);
  expect(await handlesOf(reader.listFleet('shipping', { q: '%' }))).toEqual([]);
  const paged = [];
  for await (const { handle } of reader.listFleet('shipping', { limit: 1 })) paged.push(handle);
  expect(paged).toEqual(await handlesOf(reader.listFleet('shipping')));
});

test('the operator sees every agent, or those of one team', async () => {
  const { operator } = vrai;
  expect(await handlesOf(operator.listAllAgents({ liveness: 'never' }))).toEqual(['bill-new', 'ship-new', 'stray']);
  expect(await handlesOf(operator.listAllAgents({ team: 'billing' }))).toEqual(['bill-new']);
  expect(await codeOf(operator.listAllAgents({ team: 'mistyped' }))).toBe('not_found');
});

test('Prometheus gets a gauge by team and state', async () => {
  const lines = (await vrai.operator.getMetrics()).split('\n');
  expect(lines).toContain('vrai_team_agents{team="shipping",liveness="offline"} 1');
  expect(lines).toContain('vrai_team_agents{team="billing",liveness="online"} 0');
});

test('a large fleet is read across stretches', async () => {
  const handles = Array.from({ length: 520 }, (_, index) => `many-${String(index).padStart(3, '0')}`);
  const agents = await Promise.all(handles.map((handle) => vrai.register(handle)));
  await Promise.all([agents[0].checkIn(), agents[499].checkIn(), agents[500].checkIn(), agents[519].checkIn()]);
  const online = [];
  for await (const { handle } of vrai.operator.listAllAgents({ q: 'many', liveness: 'online', limit: 2 }))
    online.push(handle);
  expect(online).toEqual(['many-000', 'many-499', 'many-500', 'many-519']);
  expect(await vrai.operator.countAllAgents()).toEqual({ online: 5, offline: 1, paused: 1, never: 519 });
});
