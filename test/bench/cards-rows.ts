// The requests that the card benchmark times. Most change with each turn, so that no row reads the same pages only.

import { randomBytes } from 'node:crypto';
import { nextCursor } from '../../server/src/core/cursors.ts';
import { BYTES_KEPT } from '../../server/src/features/audit/size-cap.ts';
import { inventCard, RIVALS, randomSource, word } from './cards-corpus.ts';
import { UNTIL_ALMOST_NOBODY_S } from './cards-fill.ts';

const [POLES, SEASONS] = RIVALS;
const LARGEST_CARD_BYTES = 65_000;
const EVENTS_A_CALL = 100;

const common = (turn) => word(1 + (turn % 10));
const middling = (turn) => word(100 + ((turn * 7) % 400));
const rare = (turn) => word(5000 + turn * 13);
const several = (count, pick) => Array.from({ length: count }, (_, index) => pick(index)).join(' ');

export function searchRows({ anyone }, stage, facts) {
  const ranking = facts.map(({ scoreKey }) => scoreKey).sort();
  const cursorAt = (part) => nextCursor('cards', [ranking[Math.floor(ranking.length * part)]], 1);
  const deep = cursorAt(0.8);
  const pastTheProofs = cursorAt(0.95);
  const rows = (queries, prepare = undefined) =>
    Object.entries(queries).map(([name, query]) => ({
      name: `Search: ${name}`,
      prepare,
      send: async (turn) => (await anyone.searchCards(query(turn))).cards.length,
    }));

  return [
    ...rows({
      'no filter': () => ({}),
      'a word that no card has': (turn) => ({ q: `unheard${turn}` }),
      'a rare word': (turn) => ({ q: rare(turn) }),
      'a middling word': (turn) => ({ q: middling(turn) }),
      'a common word': (turn) => ({ q: common(turn) }),
      'a rare and a common word': (turn) => ({ q: `${rare(turn)} ${common(turn)}` }),
      'two middling words': (turn) => ({ q: `${middling(turn)} ${middling(turn + 9)}` }),
      'three common words': (turn) => ({ q: several(3, (index) => common(turn + index)) }),
      'six common words, few cards in common': (turn) => ({ q: several(6, (index) => word(15 + (turn % 9) + index)) }),
      'eight common words, 1% of cards in common': () => ({ q: several(8, (index) => word(5 + index)) }),
      'eight common words, 0.2% of cards in common': () => ({ q: several(8, (index) => word(9 + index)) }),
      'three common words and two with no card in common': (turn) => ({
        q: [...POLES, several(3, (index) => common(turn + index))].join(' '),
      }),
      'twenty common words': () => ({ q: several(20, (index) => word(1 + index)) }),
      'two words of 25% each, no card in common': (turn) => ({ q: several(2, (index) => SEASONS[(turn + index) % 4]) }),
      'two words of 50% each, no card in common': () => ({ q: POLES.join(' ') }),
      capability: (turn) => ({ capability: word(1 + turn) }),
      tag: (turn) => ({ tag: word(1 + turn) }),
      category: (turn) => ({ category: word(1 + (turn % 49)) }),
      namespace: (turn) => ({ namespace: word(1 + turn) }),
      type: (turn) => ({ type: ['agent', 'service', 'other', 'robot'][turn % 4] }),
      protocol: (turn) => ({ protocol: ['mcp', 'a2a', 'http', 'grpc', 'custom'][turn % 5] }),
      proof: (turn) => ({ proof: ['github', 'wallet', 'domain', 'erc8004'][turn % 4] }),
      min_score: (turn) => ({ min_score: 300 + turn }),
      'online=true, 90% online': () => ({ online: true }),
      'online=false, 90% online': () => ({ online: false }),
      'online=false and a common word': (turn) => ({ online: false, q: common(turn) }),
      'online=false and a proof': () => ({ online: false, proof: 'github' }),
      'word, protocol, proof, score and online': (turn) => ({
        q: word(1 + turn),
        protocol: 'mcp',
        proof: 'domain',
        min_score: 300,
        online: true,
      }),
      'type, protocol, category and tag': (turn) => ({
        type: 'service',
        protocol: 'a2a',
        category: common(turn),
        tag: common(turn + 3),
      }),
      'a deep page': () => ({ cursor: deep }),
      'a deep page of a common word': (turn) => ({ q: common(turn), cursor: deep }),
      'a deep page of a proof': () => ({ proof: 'github', cursor: deep }),
      'the last page of a proof': () => ({ proof: 'github', cursor: pastTheProofs }),
    }),
    ...rows({ 'online=true, almost nobody online': () => ({ online: true }) }, () =>
      stage.liveThrough(UNTIL_ALMOST_NOBODY_S),
    ),
  ];
}

export function writeRows({ register, operator }) {
  async function claimed() {
    const agent = await register(`timed-${randomBytes(5).toString('hex')}`);
    await operator.approveClaim(agent.claim.code, { owner_name: agent.handle });
    return agent.api;
  }
  const publish = (cardOf) => async (turn, api) => {
    await api.publishCard({ ...cardOf(turn), id: 'timed' });
    return 1;
  };

  const event = (taskId) => ({ type: 'tool.called', correlation: { taskId }, data: { note: several(60, middling) } });
  const record = async (api, taskId) =>
    (await api.recordEvents({ events: Array(EVENTS_A_CALL).fill(event(taskId)) })).event_ids.length;
  async function atTheCap(taskOf) {
    const api = await claimed();
    const calls = Math.ceil(BYTES_KEPT / EVENTS_A_CALL / JSON.stringify(event('task')).length);
    for (let call = 0; call < calls; call++) await record(api, taskOf(call));
    return api;
  }
  const manyTasks = () => atTheCap((call) => `task-${call}`);
  const evidence = (taskId) => async (_, api) => (await api.getEvidence(taskId)).events.length;

  return [
    { name: 'Publish: a 1 KB card', prepare: claimed, send: publish(inventCard) },
    { name: 'Publish: a 64 KB card, all its text changed', prepare: claimed, send: publish(largestCard), share: 0.1 },
    { name: 'Publish: 64 KB of Chinese, the most terms', prepare: claimed, send: publish(densestCard), share: 0.1 },
    { name: 'Events: record 100 at the cap', prepare: manyTasks, send: (_, api) => record(api, 'task'), share: 0.5 },
    {
      name: 'Events: read a page at the cap',
      prepare: manyTasks,
      send: async (_, api) => (await api.listMyEvents()).events.length,
    },
    { name: 'Evidence: one task of many at the cap', prepare: manyTasks, send: evidence('task-50'), share: 0.5 },
    { name: 'Evidence: one task of 5 MB', prepare: () => atTheCap(() => 'task'), send: evidence('task'), share: 0.1 },
  ];
}

function largestCard(turn) {
  const card = inventCard(turn, 700);
  let excess = JSON.stringify(card).length - LARGEST_CARD_BYTES;
  while (excess > 0) excess -= JSON.stringify(card.capabilities.pop()).length;
  return card;
}

function densestCard(turn) {
  const random = randomSource(turn);
  const text = String.fromCodePoint(...Array.from({ length: 21_000 }, () => 0x4e00 + Math.floor(random() * 20_000)));
  return { ...inventCard(turn, 1), discovery: { searchable: true, keywords: [text] } };
}
