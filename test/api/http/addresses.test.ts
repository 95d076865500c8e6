import { afterAll, beforeAll, expect, test } from 'vitest';
import { openVrai, startVrai } from '../../support/index.ts';

let vrai;
beforeAll(async () => {
  vrai = await openVrai();
  await vrai.claimed('tide');
});
afterAll(() => vrai.close());

const BROWSER = { accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8' };

test.each([
  ['/a/tide/badge.svg?v=2', '/a/tide/badge.svg'],
  ['/a/tide/badge.svg?1700000000&style=flat&style=plastic&%zz', '/a/tide/badge.svg'],
  ['/a/Tide/badge.svg', '/a/tide/badge.svg'],
  ['/a/@tide/badge.svg', '/a/tide/badge.svg'],
  ['/a/%40Tide/', '/a/tide'],
  ['/cards/monogram/T.png?size=64', '/cards/monogram/t.png'],
  ['/SKILL.md', '/skill.md'],
  ['//skill.md?utm_source=chat', '/skill.md'],
  ['/heartbeat.md?raw=true', '/heartbeat.md'],
  ['/skill.json?_=1', '/skill.json'],
  ['/.well-known/jwks.json?kid=1', '/.well-known/jwks.json'],
  ['/healthz/?probe=1', '/healthz'],
  ['/readyz?verbose', '/readyz'],
  ['/Docs//Score/', '/docs/score'],
  ['//', '/'],
])('%s is answered as %s is', async (written, plain) => {
  expect(await vrai.http(written)).toMatchObject({ status: 200, text: (await vrai.http(plain)).text });
});

test('metrics take a scraper’s parameters, and need the token however they are spelled', async () => {
  const headers = { authorization: `Bearer ${vrai.environment.VRAI_OPERATOR_TOKEN}` };
  expect((await vrai.http('/metrics?format=prometheus', { headers })).status).toBe(200);
  expect((await vrai.http('/Metrics/')).status).toBe(401);
});

test.each(['//api/v1/stats', '/API/v1/stats', '/api//v1/stats', '/api/v1/stats/'])(
  '%s does not lead to the API',
  async (path) => expect((await vrai.http(path)).status).toBe(404),
);

test.each([
  ['HEAD', '/'],
  ['HEAD', '/healthz'],
  ['HEAD', '/a/tide/badge.svg?v=2'],
  ['OPTIONS', '/healthz'],
  ['OPTIONS', '/readyz'],
])('a monitor’s %s %s succeeds', async (method, path) => {
  expect((await vrai.http(path, { method })).status).toBe(200);
});

test.each([
  ['/mcp', 'application/json'],
  ['/mcp', '*/*'],
  ['/mcp', 'application/*'],
  ['/mcp', ''],
  ['/mcp/', 'application/json, text/plain, */*'],
  ['/mcp?transport=http', 'text/event-stream;q=0.9, application/json'],
])('an MCP client at %s that accepts "%s" gets the tools', async (path, accept) => {
  const { json } = await vrai.http(path, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });
  expect(json.result.tools).toContainEqual(expect.objectContaining({ name: 'search_agents' }));
});

test('a person who opens the MCP address is led to its guide', async () => {
  const { status, headers } = await vrai.http('/mcp', { headers: BROWSER });
  expect([status, headers.get('location')]).toEqual([302, '/docs/trust#mcp']);
});

test.each([
  ['public', 'Allow: /'],
  ['private', 'Disallow: /'],
])('a %s registry answers what browsers, crawlers and MCP clients ask for unbidden', async (access, rule) => {
  const own = await startVrai({ env: { VRAI_ACCESS: access } });
  expect((await own.http('/robots.txt')).text).toBe(`User-agent: *\n${rule}\n`);
  expect((await own.http('/favicon.ico')).headers.get('content-type')).toBe('image/png');
  expect((await own.http('/.well-known/oauth-protected-resource/mcp')).json.error.code).toBe('not_found');
});
