import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { handlesFound, published, sharedVrai } from './support.ts';

const vrai = sharedVrai();
const unsearchable = { discovery: { searchable: false } };
const confidential = { privacy: { level: 'confidential' }, trust: { auditStatus: 'none' } };
const republish = (changes) => (agent) => agent.api.publishCard({ ...agent.record.untrusted_card, ...changes });

let marks = 0;
async function markedAgent(changes = {}) {
  const mark = `quillwort${++marks}`;
  return { mark, ...(await published(vrai, softwareCard({ name: mark, ...changes }))) };
}

/** Reads every public route, which also fills any cache, and names those that show the card or its digest. */
async function routesShowing({ id, handle, mark, record }) {
  const routes = {
    card: `/api/v1/agents/${handle}/card`,
    bareCard: `/api/v1/agents/${id}/card?text=none`,
    revisions: `/api/v1/agents/${id}/card/revisions`,
    search: `/api/v1/cards?q=${mark}`,
    profile: `/api/v1/agents/${id}`,
    score: `/api/v1/agents/${id}/score`,
    erc8004: `/api/v1/agents/${id}/erc8004.json`,
    directory: `/api/v1/agents?q=${handle}`,
    latest: '/api/v1/latest',
    badge: `/a/${handle}/badge.svg`,
  };
  const showing = [];
  for (const [name, path] of Object.entries(routes)) {
    const { text } = await vrai.http(path);
    if (text.includes(mark) || (name === 'bareCard' && text.includes('digest')) || text.includes(record.digest))
      showing.push(name);
  }
  const { token } = (await vrai.http(`/api/v1/agents/${id}/attestation`)).json;
  if (token && decodeJwt(token).card_digest) showing.push('attestation');
  if ((await handlesFound(vrai)).includes(handle)) showing.push('list');
  return showing;
}

const BY_LINK = ['card', 'bareCard', 'revisions', 'attestation'];
const LISTED = ['card', 'bareCard', 'revisions', 'search', 'attestation', 'list'];
const listedCount = async () => (await vrai.anyone.getStats()).listed_cards;

describe('a card that is hidden shows nowhere, at once', () => {
  test.each([
    ['made private', republish({ status: 'private' }), republish({})],
    [
      'of a suspended agent',
      ({ id }) => vrai.operator.suspendAgent(id, { reason: 'abuse' }),
      ({ id }) => vrai.operator.reinstateAgent(id),
    ],
    ['whose text the operator hid', ({ id }) => vrai.operator.hideText(id), ({ id }) => vrai.operator.showText(id)],
    [
      'of a released agent',
      async (agent) => (await vrai.strongOwnerOf(agent)).releaseAgent(agent.id),
      async ({ api }) => vrai.operator.approveClaim((await api.getMe()).claim.code, { owner_name: 'Next' }),
    ],
    ['deleted', ({ api }) => api.deleteMyCard(), republish({})],
    ['of a deleted agent', async (agent) => (await vrai.strongOwnerOf(agent)).deleteAgent(agent.id), undefined],
  ])('%s', async (_, hide, show) => {
    const agent = await markedAgent();
    expect(await routesShowing(agent)).toEqual(LISTED);
    const count = await listedCount();

    await hide(agent);
    expect(await routesShowing(agent)).toEqual([]);
    expect(await listedCount()).toBe(count - 1);
    expect(await vrai.anyone.searchCards({ q: agent.mark, limit: 1 })).toEqual({ cards: [], next_cursor: null });
    for (const route of ['card', 'card/revisions']) {
      const [hidden, absent] = await Promise.all(
        [agent.id, 'nobody'].map((ref) => vrai.http(`/api/v1/agents/${ref}/${route}`)),
      );
      expect([hidden.status, hidden.json.error.code, hidden.json.error.message]).toEqual([
        404,
        'not_found',
        absent.json.error.message,
      ]);
    }
    if (!show) return;

    await show(agent);
    expect(await routesShowing(agent)).toEqual(LISTED);
    expect(await listedCount()).toBe(count);
  });

  test('publishing again does not get round hidden text', async () => {
    const agent = await markedAgent();
    await vrai.operator.hideText(agent.id);
    expect(await republish({ version: '2.0.0' })(agent)).toMatchObject({
      listed: false,
      unlisted_reason: 'text_hidden',
    });
    expect(await routesShowing(agent)).toEqual([]);
  });
});

test.each([
  [{ privacy: { level: 'public' } }, null, LISTED, true],
  [confidential, null, LISTED, true],
  [{ status: 'deprecated' }, 'not_active', BY_LINK, true],
  [{ status: 'maintenance' }, 'not_active', BY_LINK, true],
  [unsearchable, 'not_searchable', BY_LINK, false],
  [{ status: 'private' }, 'card_private', [], false],
])('a card with %j has the unlisted reason %s', async (changes, reason, routes, inDirectory) => {
  const agent = await markedAgent(changes);
  expect(await agent.api.getMyCard()).toMatchObject({ listed: reason === null, unlisted_reason: reason });
  expect(await routesShowing(agent)).toEqual(routes);

  const onLists = async () =>
    [await vrai.anyone.listAgents({ q: agent.handle }), await vrai.anyone.listLatest()].map(({ agents }) =>
      agents.some(({ handle }) => handle === agent.handle),
    );
  expect(await onLists()).toEqual([inDirectory, inDirectory]);
  await agent.api.deleteMyCard();
  expect(await onLists()).toEqual([true, true]);
});

test('an unclaimed agent is told why its card is not listed, and the claim lists it', async () => {
  const agent = await vrai.register();
  const record = await agent.api.publishCard(softwareCard({ name: 'foundling' }));
  expect(record).toMatchObject({ listed: false, unlisted_reason: 'agent_unclaimed', score: null });
  expect(await routesShowing({ ...agent, mark: 'foundling', record })).toEqual([]);
  await vrai.claim(agent);
  expect(await routesShowing({ ...agent, mark: 'foundling', record })).toEqual(LISTED);
});

test('going from lab to live shows nothing of the lab revisions', async () => {
  const agent = await markedAgent({ status: 'private', ...unsearchable, ...confidential });
  const live = await agent.api.publishCard(softwareCard());
  expect(live.listed).toBe(true);
  expect((await vrai.anyone.listCardRevisions(agent.id)).revisions).toMatchObject([{ digest: live.digest }]);
  expect(await handlesFound(vrai, { q: agent.mark })).toEqual([]);
});

test('the daily scoring lists no hidden card', async () => {
  const agent = await markedAgent();
  await vrai.operator.hideText(agent.id);
  await agent.checkIn();
  vrai.clock.advance(3600);
  await agent.checkIn();
  vrai.clock.advance(86_400);
  const count = await listedCount();
  await vrai.operator.runJobs();
  expect((await agent.api.getMyCard()).score.value).toBeGreaterThan(agent.record.score.value);
  expect([await routesShowing(agent), await listedCount()]).toEqual([[], count]);
});
