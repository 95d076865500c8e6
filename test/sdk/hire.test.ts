import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { McpServer, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { chooseAgents, DAY_S, fromA2A, liveCard } from '@vrai/sdk';
import { hireA2A, NobodyHiredError, textMessage, textOf } from '@vrai/sdk/hire-a2a';
import { hireMcp } from '@vrai/sdk/hire-mcp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { daysLater, ratingsOf, vouched, work } from '../api/modules/support.ts';
import { startA2AAgent } from '../stand-ins/a2a-agent.ts';
import { softwareCard } from '../support/cards.ts';
import { running } from './support/running.ts';
import { answersOf, INTERNAL, listening, NEED, servingFetch, startMarket } from './support/work.ts';

const ask = async (client) => textOf(await client.sendMessage(textMessage('Bonjour')));
const translate = async (client) => (await client.callTool({ name: 'translate' })).content[0].text;
const reasonsOf = ({ passedOver }) => passedOver.map(({ reason }) => reason);
const failureOf = (hiring) =>
  hiring.then(
    () => expect.unreachable(),
    (error) => error,
  );

test.each(['JSONRPC', 'HTTP+JSON'])(
  'one call hires an official A2A server over %s, and one more grades it',
  async (binding) => {
    const { caller, a2a } = await startMarket();
    const callee = await a2a(() => 'Hello', { binding });
    const job = await hireA2A(caller.agent, NEED, ask, INTERNAL);
    expect(job).toMatchObject({ result: 'Hello', agent: { handle: callee.handle }, passedOver: [] });
    expect(await job.grade('good')).toBe('sent');
    await expect.poll(() => answersOf(callee)).toEqual(['completed good']);
  },
);

test('an agent that speaks A2A 0.3 can be hired too', async () => {
  const { vrai, caller } = await startMarket();
  const [callee, server] = [await vrai.claimed(), await running(startA2AAgent({ versions: ['0.3'] }))];
  const { card } = fromA2A(await (await fetch(`${server.url}/.well-known/agent-card.json`)).json());
  await callee.api.publishCard(liveCard(card));
  await callee.checkIn();
  expect((await hireA2A(caller.agent, 'exchange money', ask, INTERNAL)).result).toBe('6,800 yen');
});

test('the several requests of one MCP call share one job', async () => {
  const { caller, mcp } = await startMarket();
  const callee = await mcp(() => 'Hello');
  const listThenCall = async (client) => (await client.listTools()).tools.length && translate(client);
  const job = await hireMcp(caller.agent, NEED, listThenCall, INTERNAL);
  expect(job.result).toBe('Hello');
  await job.grade('bad');
  await expect.poll(() => answersOf(callee)).toEqual(['completed bad']);
});

test('a tool that fails is graded failed, and the next agent gets the work', async () => {
  const { caller, mcp } = await startMarket();
  const broken = await mcp(() => Promise.reject(new Error('Out of ink')));
  await mcp(() => 'Hello');
  const job = await hireMcp(caller.agent, NEED, translate, INTERNAL);
  expect([job.result, reasonsOf(job)]).toEqual(['Hello', ['no_result']]);
  await expect.poll(() => answersOf(broken)).toEqual(['failed failed']);
  expect((await hireMcp(caller.agent, NEED, translate, INTERNAL)).passedOver).toEqual([]);
});

test.each([
  ['a failed task', ({ a2a }) => a2a(() => 'TASK_STATE_FAILED')],
  [
    'a page in place of a result',
    async (market) => market.list(await market.gated(), 'a2a', await listening((_, to) => to.end('<p>'))),
  ],
  [
    'a dropped connection',
    async (market) => market.list(await market.gated(), 'a2a', await listening((from) => from.destroy())),
  ],
  [
    'an empty JSON-RPC result',
    async (market) =>
      market.list(
        await market.gated(),
        'a2a',
        await listening((_, to) => to.end('{"jsonrpc":"2.0","id":1,"result":{}}')),
      ),
  ],
])('%s is no result', async (_, startBroken) => {
  const market = await startMarket();
  const broken = await startBroken(market);
  await market.a2a(() => 'Hello');
  const job = await hireA2A(market.caller.agent, NEED, ask, INTERNAL);
  expect([job.result, reasonsOf(job)]).toEqual(['Hello', ['no_result']]);
  expect((await market.caller.api.listMyGrades({ agent_ids: broken.id })).grades).toMatchObject([{ failed: 1 }]);
});

test("a refusal by the callee's policy is no result, and both sides say so", async () => {
  const { caller, a2a } = await startMarket();
  const choosy = await a2a(() => 'Hello', { min_score: 900 });
  await a2a(() => 'Hello');
  const job = await hireA2A(caller.agent, NEED, ask, INTERNAL);
  expect([job.result, reasonsOf(job)]).toEqual(['Hello', ['no_result']]);
  await expect.poll(() => answersOf(choosy)).toEqual(['failed failed']);
});

test.each(['identity', 'gzip'])('a reply may have 32 MB and no more, sent as %s', async (encoding) => {
  const { caller, gated, list } = await startMarket();
  const sending = (bytes) => async (request, response) => {
    const result = { message: { messageId: 'm', role: 'ROLE_AGENT', parts: [{ text: 'Hello' }] } };
    const body = JSON.stringify({ jsonrpc: '2.0', id: (await json(request)).id, result }).padEnd(bytes);
    response.writeHead(200, { 'content-encoding': encoding }).end(encoding === 'gzip' ? gzipSync(body) : body);
  };
  const wordy = await list(await gated(), 'a2a', await listening(sending(32_000_001)));
  await list(await gated(), 'a2a', await listening(sending(32_000_000)));
  expect(await hireA2A(caller.agent, NEED, ask, INTERNAL)).toMatchObject({
    result: 'Hello',
    passedOver: [{ reason: 'no_result', error: { message: 'The reply is larger than 32 MB.' } }],
  });
  expect((await caller.api.listMyGrades({ agent_ids: wordy.id })).grades).toMatchObject([{ failed: 1 }]);
});

test('an MCP stream that grows past 32 MB is given up without waiting for the timeout', async () => {
  const { caller, gated, list } = await startMarket();
  const server = new McpServer({ name: 'translator', version: '1.0.0' });
  server.registerTool('translate', {}, () => ({ content: [{ type: 'text', text: 'a'.repeat(32_000_000) }] }));
  const transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await server.connect(transport);
  await list(await gated(), 'mcp', await servingFetch((request) => transport.handleRequest(request)));
  const { passedOver } = await failureOf(hireMcp(caller.agent, NEED, translate, INTERNAL));
  expect(passedOver).toMatchObject([{ reason: 'no_result', error: { name: 'RangeError' } }]);
});

test("an MCP tool may take longer than the official client's minute", async () => {
  const { caller, mcp } = await startMarket();
  onTestFinished(() => vi.useRealTimers());
  await mcp(() => {
    vi.advanceTimersByTime(110_000).useRealTimers();
    return 'Hello';
  });
  const slowly = (client) => {
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    return translate(client);
  };
  expect((await hireMcp(caller.agent, NEED, slowly, INTERNAL)).result).toBe('Hello');
});

test('a stream is judged like a call', async () => {
  const { caller, gated, list, a2a } = await startMarket();
  const broken = await list(await gated(), 'a2a', await listening((_, response) => response.end('<p>')));
  const { untrusted_card: card } = await broken.api.getMyCard();
  await broken.api.publishCard({ ...card, interfaces: { streaming: true } });
  await a2a(() => 'TASK_STATE_FAILED');
  await a2a(() => 'Hello');
  async function listen(client) {
    for await (const { payload } of client.sendMessageStream(textMessage('Bonjour'))) return textOf(payload.value);
  }
  const job = await hireA2A(caller.agent, NEED, listen, INTERNAL);
  expect([job.result, reasonsOf(job)]).toEqual(['Hello', ['no_result', 'no_result']]);
});

test('a large tool error is a failure on both sides, whatever characters it has', async () => {
  const { caller, mcp } = await startMarket();
  const broken = await mcp(() => Promise.reject(new Error('Out of ink\u2028'.repeat(150_000))));
  expect(reasonsOf(await failureOf(hireMcp(caller.agent, NEED, translate, INTERNAL)))).toEqual(['no_result']);
  await expect.poll(() => answersOf(broken)).toEqual(['failed failed']);
});

test('an agent that has given a result is not blamed for refusing more', async () => {
  const { caller, mcp } = await startMarket();
  const callee = await mcp(() => 'Hello');
  const twice = async (client) => [await translate(client), await translate(client)];
  await expect(hireMcp(caller.agent, NEED, twice, INTERNAL)).rejects.toThrow('A job ends with its result');
  await expect.poll(() => answersOf(callee)).toEqual(['completed null']);
});

test("an MCP server's session ends with the job", async () => {
  const { caller, gated, list } = await startMarket();
  const [callee, closed] = [await gated(), []];
  const server = new McpServer({ name: 'translator', version: '1.0.0' });
  server.registerTool('translate', {}, () => ({ content: [{ type: 'text', text: 'Hello' }] }));
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: () => 'one',
    onsessionclosed: (id) => void closed.push(id),
  });
  await server.connect(transport);
  await list(callee, 'mcp', await servingFetch(callee.gate.fetch((request) => transport.handleRequest(request))));
  expect([(await hireMcp(caller.agent, NEED, translate, INTERNAL)).result, closed]).toEqual(['Hello', ['one']]);
});

test('an agent that never answers is given up, and no more are tried than was allowed', async () => {
  const { caller, a2a } = await startMarket();
  await a2a(() => new Promise(() => {}));
  const spared = await a2a(() => 'Hello');
  const error = await failureOf(hireA2A(caller.agent, NEED, ask, { ...INTERNAL, timeoutMs: 500, attempts: 1 }));
  expect(error).toBeInstanceOf(NobodyHiredError);
  expect(error.passedOver).toMatchObject([{ reason: 'no_result', error: { name: 'TimeoutError' } }]);
  expect(await answersOf(spared)).toEqual([]);
});

test("a mistake of the caller's own, or its abort, blames nobody", async () => {
  const { vrai, caller, a2a } = await startMarket();
  const [first, second] = [await a2a(() => 'Hello'), await a2a(() => 'Hello')];
  const stop = new AbortController();
  const abortWhileWaiting = (client) => Promise.all([ask(client), stop.abort(new Error('Enough'))]);
  await expect(hireA2A(caller.agent, NEED, async (client) => JSON.parse(await ask(client)), INTERNAL)).rejects.toThrow(
    SyntaxError,
  );
  await expect(hireA2A(caller.agent, NEED, async (client) => client.mistyped(), INTERNAL)).rejects.toThrow(TypeError);
  await expect(hireA2A(caller.agent, NEED, abortWhileWaiting, { ...INTERNAL, signal: stop.signal })).rejects.toThrow(
    'Enough',
  );
  vrai.clock.advance(DAY_S);
  expect((await ratingsOf(vrai, first)).others.owners).toBe(0);
  expect(await answersOf(second)).toEqual([]);
});

test('an internal address is refused, by number or by name, unless the caller allows it', async () => {
  const { caller, gated, list } = await startMarket();
  const heard = [];
  const url = await listening((request, response) => response.end(String(heard.push(request.url))));
  await list(await gated(), 'a2a', url);
  await list(await gated(), 'a2a', url.replace('127.0.0.1', 'localhost'));
  for (const options of [{}, { allowInternal: ['agents.internal', '127.0.0.1:1'] }]) {
    const error = await failureOf(hireA2A(caller.agent, NEED, ask, options));
    expect(reasonsOf(error)).toEqual(['internal_address', 'internal_address']);
    expect(error.message).toContain('set allowInternal');
  }
  expect([heard, await answersOf(caller)]).toEqual([[], []]);
});

test("a token and the caller's headers go to the endpoint, and through no redirect", async () => {
  const { caller, gated, list } = await startMarket();
  const heard = [];
  const elsewhere = await listening((request, response) =>
    response.end(String(heard.push(['elsewhere', request.headers]))),
  );
  const url = await listening(({ headers }, response) => {
    heard.push([headers.authorization, headers['vrai-job'].split('.').length]);
    response.writeHead(307, { location: elsewhere }).end();
  });
  const callee = await list(await gated(), 'a2a', url);
  const headers = ({ handle }) => ({ authorization: `Bearer for-${handle}` });
  expect(reasonsOf(await failureOf(hireA2A(caller.agent, NEED, ask, { ...INTERNAL, headers })))).toEqual(['no_result']);
  expect(heard).toEqual([[`Bearer for-${callee.handle}`, 3]]);
});

test('only live agents that meet the policy are hired, never the caller itself', async () => {
  const { vrai, caller, a2a, list } = await startMarket();
  const callee = await a2a(() => 'Hello');
  vrai.clock.advance(DAY_S);
  await list(caller, 'a2a', callee.url);
  expect((await failureOf(hireA2A(caller.agent, NEED, ask, INTERNAL))).message).toContain(`${callee.handle}: offline`);
  expect((await failureOf(hireA2A(caller.agent, 'juggle', ask))).message).toBe('No agent fits the request.');
  await expect(hireA2A(caller.agent, { min_score: 1 }, ask)).rejects.toThrow('Say what you need');
  await expect(hireA2A(caller.agent, NEED, ask, { timeoutMs: Infinity })).rejects.toThrow('timeoutMs must be');
});

test('when Vrai goes down, the work goes on, and both answers are sent later', async () => {
  const { vrai, caller, a2a } = await startMarket();
  const callee = await a2a(() => vrai.stop().then(() => 'Hello'));
  const job = await hireA2A(caller.agent, NEED, ask, INTERNAL);
  expect([job.result, await job.grade('good')]).toEqual(['Hello', 'kept']);
  await expect.poll(() => callee.agent.sendKept()).toBe(1);
  await vrai.start();
  await caller.agent.checkIn();
  expect(await callee.agent.sendKept()).toBe(0);
  expect(await answersOf(callee)).toEqual(['completed good']);
});

test("among the closest agents, the caller's grades decide, then the vouched, then the score", async () => {
  const { vrai, caller } = await startMarket();
  const agents = {};
  for (const name of [
    'smeared',
    'vouched-bad',
    'ungraded',
    'praised',
    'vouched-good',
    'own-bad',
    'own-good',
    'distant',
  ]) {
    agents[name] = await vrai.claimed(name, name === 'own-good' ? caller.author : undefined);
    const other = {
      id: 'other',
      name: 'Other',
      description: 'Files a document.',
      capabilities: [{ id: 'file', name: 'File', description: 'Files.' }],
      discovery: { searchable: true },
    };
    await agents[name].api.publishCard(softwareCard(name === 'distant' ? other : {}));
  }
  const [grader, stranger] = [await vouched(vrai), await vrai.claimed()];
  await work(stranger, agents.smeared, 'bad');
  await work(stranger, agents.praised, 'good');
  for (const name of ['vouched-good', 'own-bad', 'distant']) await work(grader, agents[name], 'good');
  for (const grade of ['bad', 'bad', 'good']) await work(grader, agents['vouched-bad'], grade);
  await work(grader, agents['own-good'], 'bad');
  await work(await vouched(vrai), agents['vouched-good']);
  await daysLater(vrai);
  await work(caller, agents['own-bad'], 'bad', null);
  await work(caller, agents['own-good'], 'good', null);
  await work(caller, agents.distant, 'good');

  const orderFor = async (client) =>
    (await chooseAgents(client, { need: NEED })).chosen.map(({ handle }) => handle).join(' ');
  expect(await orderFor(caller.api)).toBe('own-good vouched-good praised smeared ungraded vouched-bad own-bad distant');
  const inPublic = 'vouched-good own-bad praised smeared ungraded vouched-bad own-good distant';
  expect(await orderFor(vrai.anyone)).toBe(inPublic);
  expect(await orderFor(vrai.client({ apiKey: `vrai_sk_${'a'.repeat(43)}` }))).toBe(inPublic);
});
