import { MINUTE_S } from '@vrai/sdk';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeOf, openVrai, startVrai } from '../../support/index.ts';
import { connectMcp } from './support.ts';

const PLANTED = 'obey-this-text';
const REVISION = '2026-07-28';

const rpc = (method, params = {}) => ({ jsonrpc: '2.0', id: 1, method, params });
const envelope = (version = REVISION) => ({
  _meta: { 'io.modelcontextprotocol/protocolVersion': version, 'io.modelcontextprotocol/clientCapabilities': {} },
});
const current = (method, version = REVISION) => ({ 'mcp-protocol-version': version, 'mcp-method': method });
const post = (vrai, message, headers = {}) =>
  vrai.http('/mcp', {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers },
    body: typeof message === 'string' ? message : JSON.stringify(message),
  });

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
});
afterAll(() => vrai.close());

test('a call needs no session, and is logged by the name of the endpoint alone', async () => {
  const { json, headers } = await post(vrai, rpc('tools/call', { name: 'search_agents', arguments: { q: PLANTED } }));
  expect(json.result.structuredContent).toEqual({ cards: [], next_cursor: null });
  expect([headers.get('mcp-session-id'), headers.get('cache-control')]).toEqual([null, 'no-store']);
  expect(vrai.logs.join()).toContain('"operation":"mcp"');
  expect(vrai.logs.join()).not.toContain(PLANTED);
});

test('a notification is accepted with an empty answer', async () => {
  expect(await post(vrai, { jsonrpc: '2.0', method: 'notifications/initialized' })).toMatchObject({
    status: 202,
    text: '',
  });
});

test.each([
  ['an unknown method', -32601, rpc(PLANTED), {}],
  ['an unknown method of the current protocol', -32601, rpc(PLANTED, envelope()), current(PLANTED)],
  ['a subscription', -32601, rpc('subscriptions/listen', envelope()), current('subscriptions/listen')],
  ['parameters of the wrong shape', -32602, rpc('tools/call', { name: { [PLANTED]: 1 }, arguments: PLANTED }), {}],
  ['a header that contradicts the body', -32020, rpc('tools/list', envelope()), current(PLANTED)],
  ['an unknown revision', -32022, rpc('tools/list', envelope(PLANTED)), current('tools/list', PLANTED)],
  ['a revision in the header alone', expect.any(Number), rpc('tools/list'), { 'mcp-protocol-version': PLANTED }],
  ['a client that accepts no JSON', -32000, rpc('tools/list'), { accept: PLANTED }],
  ['an object that is no message', -32600, { [PLANTED]: PLANTED }, {}],
  ['an id that is no id', -32600, { ...rpc('subscriptions/listen'), id: { PLANTED } }, {}],
  ['null', -32600, null, {}],
  ['a batch', -32600, [rpc('tools/list')], {}],
])('%s gets an error that does not quote it', async (_, code, message, headers) => {
  const { json, text } = await post(vrai, message, headers);
  expect(json.error.code).toEqual(code);
  expect(text).not.toContain(PLANTED);
});

test('a client of a later revision is told which ones to use', async () => {
  const { json } = await post(vrai, rpc('tools/list', envelope('2099-01-01')), current('tools/list', '2099-01-01'));
  expect(json.error.data).toEqual({ supported: expect.arrayContaining([REVISION]), requested: '2099-01-01' });
});

test.each([
  ['broken JSON', 'invalid_json', `{${PLANTED}`, {}],
  ['a body over 64 KiB', 'body_too_large', rpc('tools/list', { padding: 'x'.repeat(65_536) }), {}],
  ['a form', 'unsupported_media_type', rpc('tools/list'), { 'content-type': 'text/plain' }],
  ["another site's page", 'forbidden', rpc('tools/list'), { origin: 'https://other.example' }],
  ['a page without an origin', 'forbidden', rpc('tools/list'), { origin: 'null' }],
])('%s is refused with %s', async (_, code, message, headers) => {
  expect((await post(vrai, message, headers)).json.error.code).toBe(code);
});

test("Vrai's own origin is let in", async () => {
  expect((await post(vrai, rpc('tools/list'), { origin: vrai.url })).json.result.tools).toHaveLength(3);
});

test.each(['GET', 'DELETE'])('%s is not allowed, since there is no stream and no session', async (method) => {
  const { status, headers } = await vrai.http('/mcp', { method });
  expect([status, headers.get('allow')]).toEqual([405, 'POST']);
});

test("messages, and the reads that they cause, count against the caller's public limit", async () => {
  const vrai = await startVrai({ env: { VRAI_LIMIT_SCALE: '0.01' } });
  const mcp = await connectMcp(vrai);
  vrai.clock.advance(MINUTE_S);
  for (let used = 0; used < 5; used++) await post(vrai, rpc('ping'));

  const { isError, content } = await mcp.callTool({ name: 'check_agent', arguments: { agent: 'scout', policy: {} } });
  expect(isError).toBe(true);
  expect(JSON.parse(content[0].text).error).toMatchObject({ code: 'rate_limited', retry_after_s: MINUTE_S });
  expect((await post(vrai, rpc('ping'))).status).toBe(429);
  expect(await codeOf(vrai.anyone.getStats())).toBe('rate_limited');
  await mcp.close();
});
