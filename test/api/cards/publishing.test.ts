import { createHash } from 'node:crypto';
import { canonicalCard, toTimestamp } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { robotCard, softwareCard } from '../../support/cards.ts';
import { codeOf, START, startVrai } from '../../support/index.ts';
import { handlesFound, published, sharedVrai } from './support.ts';

const vrai = sharedVrai();
const revisionsOf = async ({ id }) => (await vrai.anyone.listCardRevisions(id)).revisions;
const numbersOf = async (agent) => (await revisionsOf(agent)).map(({ revision }) => revision);

describe('a card record', () => {
  test('is the same from publishing, from the own read and by id or handle', async () => {
    const { api, id, handle, record } = await published(vrai, softwareCard());
    expect(record).toEqual({
      agent_id: id,
      handle,
      revision: 1,
      digest: createHash('sha256').update(canonicalCard(softwareCard())).digest('hex'),
      listed: true,
      unlisted_reason: null,
      score: { value: 200, state: 'provisional' },
      online: false,
      last_check_in_at: null,
      verified_endpoints: [],
      tool_policy: { profile: 'restricted-write', ceiling: 'write' },
      untrusted_card: softwareCard(),
    });
    const reads = [api.getMyCard(), vrai.anyone.getCard(id), vrai.anyone.getCard(handle)];
    expect(await Promise.all(reads)).toEqual([record, record, record]);
  });

  test.each([
    [robotCard(), { profile: 'read-only', ceiling: 'read' }],
    [robotCard({ toolPolicy: { profile: 'unrestricted' } }), { profile: 'unrestricted', ceiling: 'destructive' }],
    [softwareCard({ toolPolicy: { maxSideEffect: 'read' } }), { profile: 'restricted-write', ceiling: 'read' }],
  ])('holds the tool policy in force, and the card as it was sent (%#)', async (card, policy) => {
    const { record } = await published(vrai, card);
    expect([record.tool_policy, record.untrusted_card]).toEqual([policy, card]);
  });

  test('keeps awkward text and keys exactly', async () => {
    const extensions = JSON.parse('{"__proto__": {"a": 1}, "": "\\u2028 \\\\u0000 ? $1 %", "n": 1e21}');
    const card = softwareCard({ name: `"'; <b>🌊</b>`, metadata: { created: START, updated: START, extensions } });
    const { id } = await published(vrai, card);
    expect(canonicalCard((await vrai.anyone.getCard(id)).untrusted_card)).toBe(canonicalCard(card));
  });

  test('text=none leaves the card out of every public read', async () => {
    const { id, record } = await published(vrai, softwareCard({ name: 'Wordless' }));
    const { untrusted_card: _, ...facts } = record;
    const text = 'none';
    expect(await vrai.anyone.getCard(id, { text })).toEqual(facts);
    expect((await vrai.anyone.searchCards({ q: 'wordless', text })).cards).toEqual([facts]);
    expect(await vrai.anyone.listCardRevisions(id, { text })).toEqual({
      revisions: [{ revision: 1, digest: record.digest, published_at: START }],
    });
  });
});

describe('publishing again', () => {
  test('Vrai sets created once and updated on each change, whatever was sent', async () => {
    const own = await startVrai();
    const metadata = { created: '2001-01-01T00:00:00Z', updated: '2099-01-01T00:00:00+02:00' };
    const { api, record } = await published(own, softwareCard({ metadata }));
    expect(record.untrusted_card.metadata).toEqual({ created: START, updated: START });

    own.clock.advance(90);
    const reordered = Object.fromEntries(Object.entries(softwareCard()).reverse());
    expect(await api.publishCard(reordered)).toEqual(record);

    const changed = await api.publishCard(softwareCard({ name: 'Renamed', metadata }));
    expect(changed.revision).toBe(2);
    expect(changed.digest).not.toBe(record.digest);
    expect(changed.untrusted_card.metadata).toEqual({ created: START, updated: toTimestamp(own.clock.now()) });
  });

  test.each([
    ['1.2.3', '1.2.3'],
    ['1.9.0', '1.10.0'],
    ['2.0.0-rc.1', '2.0.0'],
    ['2.0.0-rc.9', '2.0.0-rc.10'],
  ])('version %s may become %s, but not the other way', async (older, newer) => {
    const { api } = await published(vrai, softwareCard({ version: older }));
    const record = await api.publishCard(softwareCard({ version: newer, name: 'Changed' }));
    expect(record.revision).toBe(2);
    if (older !== newer)
      expect(await codeOf(api.publishCard(softwareCard({ version: older })))).toBe('version_decreased');
    expect(await api.getMyCard()).toEqual(record);
  });

  test('the id cannot change, even in letter case, but another agent may use it', async () => {
    const { api, record } = await published(vrai, softwareCard({ id: 'pilot' }));
    expect(await codeOf(api.publishCard(softwareCard({ id: 'Pilot' })))).toBe('card_id_changed');
    expect((await published(vrai, softwareCard({ id: 'pilot' }))).record.listed).toBe(true);
    expect(await api.getMyCard()).toEqual(record);
  });

  test.each([[['1.2.0', '1.3.0']], [['1.3.0', '1.2.0']]])('of %j at once, 1.3.0 is current', async (versions) => {
    const agent = await vrai.claimed();
    const results = await Promise.allSettled(
      versions.map((version) => agent.api.publishCard(softwareCard({ version }))),
    );
    const refused = results.filter(({ status }) => status === 'rejected');
    expect((await agent.api.getMyCard()).untrusted_card.version).toBe('1.3.0');
    expect(await numbersOf(agent)).toEqual(refused.length > 0 ? [1] : [2, 1]);
    for (const { reason } of refused) expect(reason.code).toBe('version_decreased');
  });

  test('only the current revision is found', async () => {
    const { api, handle } = await published(vrai, softwareCard({ name: 'Caterpillar' }));
    await api.publishCard(softwareCard({ name: 'Butterfly' }));
    expect(await handlesFound(vrai, { q: 'caterpillar' })).toEqual([]);
    expect(await handlesFound(vrai, { q: 'butterfly' })).toEqual([handle]);
  });
});

describe('revisions', () => {
  test('the latest 50 are kept, newest first', async () => {
    const agent = await vrai.claimed();
    const publish = (patch) => agent.api.publishCard(softwareCard({ version: `1.0.${patch}` }));
    const countdown = (from) => Array.from({ length: 50 }, (_, index) => from - index);
    for (const patch of countdown(50).reverse()) await publish(patch);
    expect(await numbersOf(agent)).toEqual(countdown(50));

    const { digest, untrusted_card } = await publish(51);
    expect(await numbersOf(agent)).toEqual(countdown(51));
    expect((await revisionsOf(agent))[0]).toEqual({ revision: 51, digest, published_at: START, untrusted_card });
  });

  test('an unclaimed agent keeps one', async () => {
    const agent = await vrai.register();
    for (const version of ['1.0.0', '1.0.1']) await agent.api.publishCard(softwareCard({ version }));
    await vrai.claim(agent);
    await agent.api.publishCard(softwareCard({ version: '1.0.2' }));
    expect(await numbersOf(agent)).toEqual([3, 2]);
  });

  test('deleting takes them all, and the next card starts afresh', async () => {
    const agent = await published(vrai, softwareCard({ version: '2.0.0' }));
    const { api, id } = agent;
    await api.publishCard(softwareCard({ version: '3.0.0' }));
    await api.deleteMyCard();
    const calls = [api.getMyCard(), api.deleteMyCard(), vrai.anyone.getCard(id), vrai.anyone.listCardRevisions(id)];
    expect(await Promise.all(calls.map(codeOf))).toEqual(Array(4).fill('not_found'));

    await api.publishCard(robotCard({ version: '0.1.0' }));
    expect(await revisionsOf(agent)).toMatchObject([{ revision: 1, untrusted_card: { id: 'dock-carrier' } }]);
  });
});

test('the calls on an own card need a working key and no suspension', async () => {
  const agent = await published(vrai, softwareCard());
  const codes = (api) =>
    Promise.all([api.publishCard(softwareCard()), api.getMyCard(), api.deleteMyCard()].map(codeOf));
  expect(await codes(vrai.client({ apiKey: `vrai_sk_${'x'.repeat(43)}` }))).toEqual(Array(3).fill('invalid_key'));
  await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
  expect(await codes(agent.api)).toEqual(Array(3).fill('agent_suspended'));
});
