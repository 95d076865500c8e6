import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { openVrai, refusal, START, startVrai } from '../../support/index.ts';
import { at, checkInAt } from '../check-ins/steps.ts';

const handlesOf = ({ agents }) => agents.map(({ handle }) => handle);

describe('a directory of 22 agents', () => {
  const fillers = Array.from({ length: 17 }, (_, index) => `filler-${index + 10}`);
  const byScore = ['tidea', 'tide-z', 'tide9', 'low-tide', ...fillers, 'tide-a'];
  const byClaim = [...fillers.toReversed(), 'tidea', 'tide-z', 'tide9', 'tide-a', 'low-tide'];
  let vrai;
  let best;

  beforeAll(async () => {
    vrai = await openVrai();
    await vrai.register('tide-unclaimed');
    // These are claimed in one second, so that only their ids tell them apart.
    for (const handle of ['tide-z', 'tide9', 'tide-a', 'low-tide']) await vrai.claimed(handle);
    vrai.clock.advance(1);
    best = await vrai.claimed('tidea', 'Ada_Example');
    for (const handle of fillers) {
      vrai.clock.advance(1);
      await vrai.claimed(handle);
    }
    await vrai.operator.suspendAgent('tide-a', { reason: 'spam' });
    await vrai.operator.reinstateAgent('tide-a');
    await checkInAt(vrai, best, '11:00', '12:00', '13:00', '14:00');
    vrai.clock.set(at('11-03 00:05'));
    await vrai.operator.runJobs();
  });
  afterAll(() => vrai.close());

  async function pagesOf(query) {
    const pages = [];
    let cursor;
    do {
      const page = await vrai.anyone.listAgents({ ...query, cursor });
      pages.push(handlesOf(page));
      cursor = page.next_cursor;
    } while (cursor);
    return pages;
  }

  test('pages hold 20, best score first, with ties in the order of ids', async () => {
    expect(await pagesOf({})).toEqual([byScore.slice(0, 20), byScore.slice(20)]);
  });

  test('recent puts the latest claim first, and a page can end inside a tie', async () => {
    expect((await pagesOf({ sort: 'recent', limit: 5 })).flat()).toEqual(byClaim);
  });

  test('a full page has a cursor even when nothing follows', async () => {
    expect(await pagesOf({ limit: 11 })).toEqual([byScore.slice(0, 11), byScore.slice(11), []]);
  });

  test('a search is blind to case, comes in handle order and ignores sort', async () => {
    const pages = await pagesOf({ q: 'TIDE', sort: 'recent', limit: 2 });
    expect(pages).toEqual([['low-tide', 'tide-a'], ['tide-z', 'tide9'], ['tidea']]);
  });

  test.each(['%', 'tide_', 'tide.', 'tide*', '\\', "'", 'tidé', 'unclaimed'])(
    'a search for %s finds nothing',
    async (q) => {
      expect(await pagesOf({ q })).toEqual([[]]);
    },
  );

  test('/latest has the 20 latest claims, as directory items without ids', async () => {
    const item = {
      handle: 'tidea',
      state: 'claimed',
      runtime: 'other',
      owner_x: 'Ada_Example',
      claimed_at: at('10:15:01'),
      score: { value: 219, state: 'provisional' },
      signature: `${'-'.repeat(29)}1`,
    };
    const latest = await vrai.anyone.listLatest();
    expect(handlesOf(latest)).toEqual(byClaim.slice(0, 20));
    expect([latest.agents[17], latest.grades]).toEqual([item, []]);
    expect((await vrai.anyone.listAgents({ limit: 1 })).agents).toEqual([{ agent_id: best.id, ...item }]);
  });

  test.each([{ limit: 0 }, { limit: 21 }, { sort: 'name' }, { cursor: 'bm9uc2Vuc2U' }])(
    '%j is refused',
    async (query) => {
      const [field] = Object.keys(query);
      expect(await refusal(vrai.anyone.listAgents(query))).toMatchObject({ code: 'invalid_field', field });
    },
  );

  test('a cursor is refused by another order', async () => {
    const { next_cursor: cursor } = await vrai.anyone.listAgents();
    expect((await refusal(vrai.anyone.listAgents({ sort: 'recent', cursor }))).field).toBe('cursor');
  });
});

test('agents that come and go between two pages make nobody repeat or go missing', async () => {
  const vrai = await startVrai();
  const claimNext = (handle) => {
    vrai.clock.advance(1);
    return vrai.claimed(handle);
  };
  const [, , third] = [await claimNext('one'), await claimNext('two'), await claimNext('three')];
  const { next_cursor: cursor } = await vrai.anyone.listAgents({ sort: 'recent', limit: 1 });
  await (await vrai.strongOwnerOf(third)).deleteAgent(third.id);
  for (const handle of ['four', 'five']) await claimNext(handle);
  expect(handlesOf(await vrai.anyone.listAgents({ sort: 'recent', cursor }))).toEqual(['two', 'one']);
});

test('a private or unsearchable card, or a release, takes an agent off every list', async () => {
  const vrai = await startVrai();
  const agent = await vrai.claimed('tide-reader');
  const { anyone } = vrai;
  const lists = async () =>
    [await anyone.listAgents(), await anyone.listAgents({ q: 'tide' }), await anyone.listLatest()].flatMap(handlesOf);

  for (const [change, times] of [
    [() => agent.api.publishCard(softwareCard({ status: 'private' })), 0],
    [() => agent.api.publishCard(softwareCard({ status: 'deprecated' })), 3],
    [() => agent.api.publishCard(softwareCard({ discovery: { searchable: false } })), 0],
    [() => agent.api.deleteMyCard(), 3],
    [async () => (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id), 0],
  ]) {
    await change();
    expect(await lists()).toHaveLength(times);
    expect((await anyone.getAgent(agent.id)).joined_at).toBe(START);
  }
});

test('/stats counts agents, listed cards and counted check-ins, across a restart', async () => {
  const vrai = await startVrai();
  const [owned, unclaimed] = [await vrai.claimed(), await vrai.register(), await vrai.register()];
  for (const agent of [owned, unclaimed]) await agent.api.publishCard(softwareCard());
  await checkInAt(vrai, owned, '22:59:59', '23:59:59');
  await refusal(owned.checkIn());
  await vrai.restart();
  await checkInAt(vrai, unclaimed, '11-03 00:00');
  expect(await vrai.anyone.getStats()).toEqual({
    claimed_agents: 1,
    unclaimed_agents: 2,
    listed_cards: 1,
    check_ins_today: 1,
    check_ins_yesterday: 2,
  });
});
