// Each sets up what it needs, and gives the behaviour to measure under.

import { softwareCard } from '../../support/cards.ts';

const API = '/api/v1';
const REVISIONS_KEPT = 50;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function chineseCard() {
  const text = String.fromCodePoint(...times(20_500, () => 0x4e00 + Math.floor(Math.random() * 20_000)));
  return softwareCard({ discovery: { searchable: true, keywords: [text] } });
}

/** As many small values as fit, which cost the most to parse and to write. */
function intricateCard(turn) {
  const capabilities = times(850, (index) => ({
    id: `c${index}`,
    name: `n${turn}`,
    description: 'd',
    tags: ['a', 'b'],
  }));
  return softwareCard({ capabilities });
}

const smallEvents = () => ({ events: times(100, () => ({ type: 'task.step', correlation: { taskId: 'task' } })) });

async function fillEvents({ api }) {
  for (let batch = 0; batch < 200; batch++) await api.recordEvents(smallEvents());
}

/** Gives the path of the list. */
async function fillRevisions({ api, handle }, cardOf) {
  for (let turn = 0; turn < REVISIONS_KEPT; turn++) await api.publishCard(cardOf(turn));
  return `${API}/agents/${handle}/card/revisions`;
}

const plainCard = (turn) =>
  softwareCard({ discovery: { searchable: true, keywords: [`${turn} ${'tide '.repeat(12_400)}`] } });

function publishing(caller, options = {}) {
  const cards = times(43, chineseCard);
  return () => Promise.all(cards.map((card) => caller.send('PUT', `${API}/agents/me/card`, card, options)));
}

export const BEHAVIOURS = {
  nothing: (caller) => () => caller.repeat(1, () => {}),

  chinese_cards: publishing,

  unclaimed_cards: async (caller) =>
    publishing(caller, { key: (await caller.api.register({ handle: 'newcomer' })).api_key }),

  async events(caller) {
    await fillEvents(caller);
    return () => caller.keepUp(50, () => caller.send('POST', `${API}/agents/me/events`, smallEvents()));
  },

  tokens: (caller) => () =>
    caller.keepUp(200, () =>
      caller.send('POST', `${API}/agents/me/identity-token`, { audience: 'https://example.com' }),
    ),

  async evidence(caller) {
    await fillEvents(caller);
    return () => caller.keepUp(50, () => caller.send('GET', `${API}/agents/me/tasks/task/evidence`));
  },

  async revisions(caller) {
    const path = await fillRevisions(caller, intricateCard);
    return () => caller.keepUp(50, () => caller.send('GET', path));
  },

  async pages(caller) {
    await caller.api.publishCard(intricateCard(0));
    const paths = [`/a/${caller.handle}`, '/docs/api'];
    let turn = 0;
    return () => caller.keepUp(50, () => caller.send('GET', paths[turn++ % paths.length]));
  },

  async mcp(caller) {
    await caller.api.publishCard(intricateCard(0));
    const params = { name: 'check_agent', arguments: { agent: caller.handle, policy: {}, text: 'full' } };
    const headers = { accept: 'application/json, text/event-stream' };
    const message = { jsonrpc: '2.0', id: 1, method: 'tools/call', params };
    return () => caller.keepUp(50, () => caller.send('POST', '/mcp', message, { headers }));
  },

  async stalled_reader(caller) {
    const path = await fillRevisions(caller, plainCard);
    return () => caller.repeat(10, () => caller.open('GET', path).end());
  },

  async pipelined_reader(caller) {
    const path = await fillRevisions(caller, plainCard);
    return () => caller.repeat(2, () => caller.writeRaw(`GET ${path} HTTP/1.1\r\nhost: vrai\r\n\r\n`.repeat(30)));
  },

  stalled_uploads: (caller) => () =>
    caller.repeat(200, () => {
      const headers = { 'content-length': 65_536 };
      caller.open('POST', `${API}/agents/me/events`, { headers }).write(' '.repeat(65_000));
    }),
};
