import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { everyItem, sharedVrai } from './support.ts';

// Search against a model that reads every card, and shares no code with the index.

const LABELS = {
  capability: (card) => card.capabilities.map(({ id }) => id),
  tag: (card) => [...(card.metadata.tags ?? []), ...card.capabilities.flatMap(({ tags }) => tags)],
  category: (card) => card.discovery.categories,
  namespace: (card) => card.discovery.namespaces,
  type: (card) => [card.type],
  protocol: (card) => card.endpoints.map(({ protocol }) => protocol),
};

/** `plain` gives the one spelling of a word. */
function modelSearch(agents, { q = '', online = undefined, min_score: least = 0, ...labels }, plain = (text) => text) {
  const wanted = q.split(' ').filter(Boolean).map(plain);
  return agents
    .filter((agent) => agent.score >= least && (online ?? agent.online) === agent.online)
    .filter(({ card }) =>
      Object.entries(labels).every(([name, value]) => LABELS[name](card).map(plain).includes(plain(value))),
    )
    .filter(({ card }) => {
      const texts = [card, ...card.capabilities].flatMap(({ id, name, description }) => [id, name, description]);
      const words = [...texts, ...card.discovery.keywords, ...LABELS.tag(card)].join(' ').split(' ').map(plain);
      return wanted.every((one) => words.includes(one));
    })
    .sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

async function idsFound(vrai, query) {
  return (await everyItem(vrai.anyone.searchCards({ ...query, text: 'none' }))).map(({ agent_id: id }) => id);
}

describe('over cards in several scripts', () => {
  const vrai = sharedVrai();
  const SPELLINGS = [
    ['resume', 'Résumé', 'RE\u0301SUME\u0301'],
    ['tieng', 'Tiếng'],
    ['strasse', 'Straße'],
    ['λογος', 'ΛΌΓΟΣ'],
    ['елка', 'Ёлка'],
    ['שלום', 'שָׁלוֹם'],
    ['كتاب', 'كِتَاب'],
    ['अनुवाद'],
    ['翻訳'],
    ['データ', 'ﾃﾞｰﾀ'],
    ['번역'],
    ['ภาษา'],
  ];
  const plain = (text) => SPELLINGS.find((group) => group.includes(text))?.[0] ?? text;
  const anyWord = fc.constantFrom(...SPELLINGS.flat());
  const labels = fc.uniqueArray(anyWord, { maxLength: 3 });
  const text = fc.array(anyWord, { minLength: 1, maxLength: 2 }).map((words) => words.join(' '));
  const type = fc.constantFrom('agent', 'service');
  const protocol = fc.constantFrom('mcp', 'a2a');
  const mostly = (usual, other) => fc.constantFrom(...Array(7).fill(usual), other);
  const { endpoints, metadata } = softwareCard();
  const anyCard = fc.record({
    name: text,
    description: text,
    type,
    status: mostly('active', 'private'),
    capabilities: fc.tuple(fc.record({ id: anyWord, name: text, description: text, tags: labels })),
    endpoints: protocol.map((value) => [{ ...endpoints[0], protocol: value }]),
    discovery: fc.record({ searchable: mostly(true, false), keywords: labels, categories: labels, namespaces: labels }),
    metadata: labels.map((tags) => ({ ...metadata, tags })),
  });
  const anyFilter = fc.oneof(
    ...Object.entries({
      q: text,
      capability: anyWord,
      tag: anyWord,
      category: anyWord,
      namespace: anyWord,
      type,
      protocol,
      online: fc.boolean(),
      min_score: fc.constantFrom(150, 151, 200),
    }).map(([name, value]) => fc.record({ [name]: value })),
  );

  test('every query finds what the model finds, page after page', async () => {
    const listed = [];
    for (const [index, fields] of fc.sample(anyCard, { numRuns: 40, seed: 1, unbiased: true }).entries()) {
      const agent = await vrai.claimed();
      const card = softwareCard(fields);
      const online = index % 2 === 0;
      if (online) await agent.checkIn();
      await agent.api.publishCard(card);
      const wasSuspended = index % 3 === 0;
      if (wasSuspended) {
        await vrai.operator.suspendAgent(agent.id, { reason: 'other' });
        await vrai.operator.reinstateAgent(agent.id, { overturned: false });
      }
      if (index % 7 === 0) await vrai.operator.hideText(agent.id);
      else if (card.status === 'active' && card.discovery.searchable) {
        listed.push({ id: agent.id, card, online, score: wasSuspended ? 150 : 200 });
      }
    }

    const queries = fc.tuple(fc.array(anyFilter, { minLength: 1, maxLength: 3 }), fc.integer({ min: 2, max: 20 }));
    let paged = 0;
    for (const [filters, limit] of fc.sample(queries, { numRuns: 200, seed: 1, unbiased: true })) {
      const query = Object.assign({}, ...filters);
      const expected = modelSearch(listed, query, plain);
      expect(await idsFound(vrai, { ...query, limit }), JSON.stringify(query)).toEqual(expected);
      if (expected.length > limit) paged++;
    }
    expect(paged).toBeGreaterThan(20);
  });
});
