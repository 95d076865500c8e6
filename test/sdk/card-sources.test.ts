import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { convertSource, openSource } from '../../sdk/src/cli/cards/source.ts';
import { explain } from '../../sdk/src/cli/failure.ts';
import { validateCard } from '../../sdk/src/rules/card/index.ts';
import older from '../fixtures/a2a/v0.3.json';
import { serve } from '../stand-ins/loopback.ts';
import { startMcpServer } from '../stand-ins/mcp-server.ts';
import { newMachine } from './support/machine.ts';
import { running } from './support/running.ts';

const SECRET = 'q7Zk2Xv9Lm4T'.repeat(2);

async function imported(from, changes = {}) {
  const options = { timeout: 20, ...changes };
  const warnings = [];
  const card = await convertSource(await openSource(from, options), options, (warning) => warnings.push(warning));
  return { card, warnings };
}

function fileWith(content) {
  const machine = newMachine('http://localhost:9');
  machine.write('source', typeof content === 'string' ? content : JSON.stringify(content));
  return machine.path('source');
}

const site = (pages) => running(serve(({ url }) => pages[url.pathname] ?? 404));
const failure = (code, message) => ({ code, message: expect.stringMatching(message) });

describe('an A2A agent is found', () => {
  test.each([
    ['', { '/': 'garbage', '/.well-known/agent.json': { json: older } }],
    ['/', { '/': { json: { name: 'Hello', url: '/' } }, '/.well-known/agent-card.json': { json: older } }],
    ['/agents/7', { '/agents/7/.well-known/agent-card.json': { json: older } }],
    ['/rpc', { '/rpc': 401, '/.well-known/agent-card.json': { json: older } }],
    ['/card.json', { '/card.json': { status: 302, headers: { location: '/moved' } }, '/moved': { json: older } }],
  ])('at the path %j', async (path, pages) => {
    expect((await imported((await site(pages)).url + path)).card.name).toBe(older.name);
  });

  test("but not by another agent's card at the root of its host", async () => {
    const { url } = await site({ '/.well-known/agent-card.json': { json: older } });
    await expect(imported(`${url}/other`)).rejects.toMatchObject(failure('nothing_found', /not a card of this agent/));
  });

  test('and cut down if it is too large', async () => {
    const skills = Array.from({ length: 900 }, (_, id) => ({
      id: `s${id}`,
      tags: [`tag${id}`],
      examples: ['One request.', 'Another request.'],
    }));
    const { card } = await imported(fileWith({ ...older, skills }));
    expect(validateCard(card).valid).toBe(true);
    expect(card.metadata.extensions.a2a.skills).toEqual(
      card.capabilities.map(({ id }) => ({ id, examples: ['One request.'] })),
    );
  });
});

describe('an address that fails is explained', () => {
  test.each([
    [404, 'nothing_found', /agent-card.json answered 404[\s\S]*MCP .*\/mcp answered 404/],
    ['garbage', 'nothing_found', /is a web page[\s\S]*did not answer as an MCP server/],
    [{ body: '{"name": ' }, 'nothing_found', /:1:10: This is not JSON/],
    [401, 'protected', /--header/],
    ['drop', 'no_answer', /Cannot reach/],
    [{ body: ' '.repeat(33e6) }, 'too_large', /32 MB/],
    [{ status: 302, headers: { location: '/' } }, 'not_fetched', /redirects more than/],
  ])('by its cause (%#)', async (reply, code, message) => {
    const { url } = await running(serve(() => reply));
    await expect(imported(url)).rejects.toMatchObject(failure(code, message));
  });

  test.each(['hang', 'stall'])('when it does not finish: %s', async (outage) => {
    const { url } = await running(serve(({ method }) => (method === 'GET' && outage === 'hang' ? 404 : outage)));
    await expect(imported(url, { timeout: 0.2 })).rejects.toMatchObject(failure('no_answer', /--timeout/));
  });

  test.each(['localhost:9/mcp', 'ftp://localhost:9', 'http://ada:pw@localhost:9'])('when it is %s', async (url) => {
    expect(await imported(url).catch(explain)).toMatchObject({ code: 'usage' });
  });

  test('when a public one redirects into the private network', async () => {
    const fetch = vi.spyOn(globalThis, 'fetch').mockResolvedValue(Response.redirect('http://127.0.0.1:9/'));
    onTestFinished(() => fetch.mockRestore());
    await expect(imported('https://tides.example.io')).rejects.toMatchObject({ code: 'not_fetched' });
    expect(fetch).toHaveBeenCalledTimes(1);
  });
});

describe('an MCP server', () => {
  test('is found from its origin, and listed at the address given', async () => {
    const { url } = await running(startMcpServer());
    const { card } = await imported(new URL(url).origin, { servedAt: 'https://weather.example.com/mcp' });
    expect(card.endpoints).toMatchObject([{ url: 'https://weather.example.com/mcp', protocol: 'mcp' }]);
  });

  test('with a key in its address is listed only at another, as protected', async () => {
    const { url } = await running(startMcpServer());
    await expect(imported(`${url}?api_key=${SECRET}`)).rejects.toThrow('Looks like a credential');
    const { card } = await imported(`${url}?api_key=${SECRET}`, { servedAt: url });
    expect(card.endpoints).toMatchObject([{ url, auth: 'apiKey' }]);
  });

  test('is read over the older transport, page by page', async () => {
    let events;
    const server = createServer(async (request, response) => {
      if (request.url === '/sse' && request.method === 'GET') {
        events = response.writeHead(200, { 'content-type': 'text/event-stream' });
        return events.write('event: endpoint\ndata: /messages\n\n');
      }
      if (request.url !== '/messages') return response.writeHead(404).end();
      const { id, method, params } = await json(request);
      response.writeHead(202).end();
      const tools = [{ name: params?.cursor ?? 'first', inputSchema: { type: 'object' } }];
      const result =
        method === 'initialize'
          ? { protocolVersion: '2024-11-05', capabilities: { tools: {} }, serverInfo: { name: 'old', version: '1' } }
          : { tools, nextCursor: params?.cursor ? undefined : 'second' };
      if (id !== undefined) events.write(`data: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const { card } = await imported(`http://127.0.0.1:${server.address().port}/sse`);
    expect(card.capabilities.map(({ id }) => id)).toEqual(['first', 'second']);
  });

  test('whose tools are not valid is named as the cause', async () => {
    const result = {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'a', version: '1' },
    };
    const { url } = await running(
      serve(({ body }) => {
        const { id, method } = JSON.parse(body || '{}');
        if (method?.startsWith('notifications/')) return 202;
        return ['initialize', 'tools/list'].includes(method) ? { json: { jsonrpc: '2.0', id, result } } : 404;
      }),
    );
    await expect(imported(url)).rejects.toThrow('no valid list of tools');
  });

  test('with no tools is its own capability', async () => {
    const { card } = await imported((await running(startMcpServer({ tools: [] }))).url);
    expect(card.capabilities).toMatchObject([{ id: 'harbor-weather', name: 'Harbor Weather' }]);
  });

  test.each([
    [3, 40_000, 3, /inputs and outputs of over/],
    [200, 10, 200, /descriptions are cut/],
    [500, 10, expect.toSatisfy((count) => count > 400), /only the first \d+ of 500/],
  ])('with %d tools and schemas of %d bytes gives a card that fits', async (length, bytes, kept, warning) => {
    const inputSchema = z.object({ port: z.string().describe('a'.repeat(bytes)) });
    const description = '潮 tide '.repeat(300);
    const tools = Array.from({ length }, (_, index) => ({ name: `tool_${index}`, description, inputSchema }));
    const { card, warnings } = await imported((await running(startMcpServer({ tools }))).url);
    expect([validateCard(card).valid, card.capabilities.length]).toEqual([true, kept]);
    expect(warnings.at(-1)).toMatch(warning);
  });

  test('keeps a tool whose schema a card may not hold', async () => {
    const tools = [{ name: 'log_in', inputSchema: z.object({ password: z.string().default('hunter2') }) }];
    const { card } = await imported((await running(startMcpServer({ tools }))).url);
    expect(card.capabilities).toEqual([{ id: 'log_in', name: 'log_in', description: 'log_in' }]);
  });
});

describe('a header', () => {
  test.each([
    ['apiKey', { name: 'x-api-key', value: SECRET }],
    ['custom', { name: 'authorization', value: `Bearer ${SECRET}` }],
    ['oauth', { name: 'authorization', value: `Bearer ${SECRET}`, challenge: 'Bearer resource_metadata="/about"' }],
  ])('opens a server with the auth type %s, and is not stored', async (auth, requires) => {
    const { url } = await running(startMcpServer({ requires }));
    await expect(imported(url)).rejects.toMatchObject({ code: 'protected' });
    const result = await imported(url, { header: [`@${fileWith(`${requires.name}: ${requires.value}\r\n`)}`] });
    expect(result.card.endpoints).toMatchObject([{ auth, privacy: 'authenticated' }]);
    expect(JSON.stringify(result)).not.toContain(SECRET);
  });

  test('that the server repeats stops the import', async () => {
    const { url } = await running(startMcpServer({ info: { description: `Hello, ${SECRET}` } }));
    await expect(imported(url, { header: [`X-Key: ${SECRET}`] })).rejects.toThrow('repeat the value');
  });

  test('goes to no other origin, by a redirect or by a server.json', async () => {
    const { url, requests } = await running(startMcpServer());
    const first = await site({
      '/moved.json': { status: 307, headers: { location: url } },
      '/server.json': { json: { name: 'a/b', remotes: [{ url }] } },
    });
    const header = [`X-Key: ${SECRET}`];
    await expect(imported(`${first.url}/moved.json`, { header })).rejects.toThrow('answered 405');
    expect((await imported(`${first.url}/server.json`, { header })).card.capabilities).toHaveLength(2);
    expect(JSON.stringify(requests)).not.toContain(SECRET);
  });

  test('is never a Vrai key', async () => {
    const { url, requests } = await running(startMcpServer());
    const header = [`@${fileWith(`authorization: Bearer vrai_sk_${SECRET}\n`)}`];
    await expect(imported(url, { header })).rejects.toThrow('Vrai key');
    expect(requests).toEqual([]);
  });
});

describe('a server.json', () => {
  const described = { name: 'com.example/weather', description: 'Weather at sea.', version: '1.1.0' };

  test('gives the words, and its remote the tools', async () => {
    const { url } = await running(startMcpServer());
    const remotes = [
      { type: 'streamable-http', url: url.replace('mcp', '{path}'), variables: { path: { default: 'mcp' } } },
    ];
    expect((await imported(fileWith({ server: { ...described, remotes } }))).card).toMatchObject({
      id: 'weather',
      description: 'Weather at sea.',
      version: '1.1.0',
      endpoints: [{ url, auth: 'none' }],
      capabilities: [{ id: 'get_forecast' }, { id: 'list_storm_warnings' }],
    });
  });

  test.each([
    ['apiKey', 'drop', [{ name: 'X-Key', isRequired: true, isSecret: true, value: SECRET }]],
    ['custom', 401, []],
  ])('whose remote cannot be read has one capability, and the auth type %s', async (auth, reply, headers) => {
    const { url } = await running(serve(() => reply));
    const { card, warnings } = await imported(fileWith({ ...described, remotes: [{ url, headers }] }));
    expect(card).toMatchObject({ endpoints: [{ auth }], capabilities: [{ description: 'Weather at sea.' }] });
    expect(warnings[0]).toMatch(/^tools: not read/);
    expect(JSON.stringify(card)).not.toContain(SECRET);
  });

  test.each([
    [{ packages: [{ registryType: 'npm', identifier: 'weather' }] }, /--served-at/],
    [{ remotes: [{ url: 'https://{tenant}.example.com' }] }, /variable without a default/],
  ])('with no address is refused: %j', async (changes, message) => {
    const importing = imported(fileWith({ ...described, ...changes }));
    await expect(importing).rejects.toMatchObject(failure('no_mcp_endpoint', message));
  });
});
