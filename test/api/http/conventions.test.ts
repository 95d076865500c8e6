import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import SwaggerParser from '@apidevtools/swagger-parser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { operations } from '../../support/conformance.ts';
import { openVrai, refusal, startVrai } from '../../support/index.ts';

let vrai;
let agent;
beforeAll(async () => {
  vrai = await openVrai();
  agent = await vrai.claimed('tide-reader');
});
afterAll(() => vrai.close());

const errorAt = async (path, init = {}) => (await vrai.http(path, init)).json.error;

test.each([
  '/api/v1/nothing',
  '/api/v1/agents/',
  '/api/v2/agents',
  '/api/v1/AGENTS',
  '/api/v1/agents/a%00b',
  '/api/v1/agents/%E0%A4%A',
])('%s is not found', async (path) => expect((await errorAt(path)).code).toBe('not_found'));

test('a wrong method gets 405 and the right ones', async () => {
  const { json, headers } = await vrai.http('/api/v1/heartbeat');
  expect([json.error.code, headers.get('allow')]).toEqual(['method_not_allowed', 'POST']);
});

test.each([
  ['/agents?page=2', 'unknown_field', 'query'],
  ['/stats?x=1', 'unknown_field', 'query'],
  ['/agents?__proto__=1', 'unknown_field', 'query'],
  ['/agents?limit=ten', 'invalid_field', 'limit'],
  ['/agents?limit=1&limit=2', 'invalid_field', 'limit'],
  ['/agents?q=a%00', 'invalid_field', 'q'],
  ['/cards?online=maybe', 'invalid_field', 'online'],
])('the query of %s is refused', async (path, code, field) => {
  expect(await errorAt(`/api/v1${path}`)).toMatchObject({ code, field });
});

test.each([undefined, 'Bearer', 'Bearer vrai_sk_short', `Bearer vrai_sk_${'a'.repeat(43)}`, 'Basic dXNlcjpwYXNz'])(
  'authorization %j is an invalid key',
  async (authorization) => {
    const headers = authorization ? { authorization } : {};
    expect((await errorAt('/api/v1/agents/me', { headers })).code).toBe('invalid_key');
  },
);

test('public reads, and their errors, are open to any origin; nothing else is', async () => {
  const allowed = async (path, init = {}) =>
    (await vrai.http(`/api/v1${path}`, init)).headers.get('access-control-allow-origin');
  expect(await allowed('/agents/tide-reader')).toBe('*');
  expect(await allowed('/agents/nobody-here')).toBe('*');
  expect(await allowed('/agents', { method: 'OPTIONS' })).toBe('*');
  expect(await allowed('/owner/me')).toBeNull();
  expect(await allowed('/owner/sessions', { method: 'OPTIONS' })).toBeNull();
  expect(await allowed('/agents/me', { headers: { authorization: `Bearer ${agent.key}` } })).toBeNull();
});

test('links never follow the Host header', async () => {
  const headers = { host: 'elsewhere.example', 'x-forwarded-host': 'elsewhere.example' };
  const response = await new Promise((resolve) =>
    request(`${vrai.url}/api/v1/agents/${agent.id}`, { headers }, resolve).end(),
  );
  expect(JSON.parse(await text(response)).profile_url).toBe(`${vrai.url}/a/tide-reader`);
});

test('the served schema is the file, and the served contract is valid on its own', async () => {
  expect(await vrai.anyone.getCardSchema()).toEqual(JSON.parse(readFileSync('agentcard.schema.json', 'utf8')));
  const served = await SwaggerParser.validate(await vrai.anyone.getContract(), { resolve: { external: false } });
  expect(Object.keys(served.paths)).toEqual([...new Set(operations.map(({ path }) => path))]);
});

test('health needs no token, and metrics do', async () => {
  expect([await vrai.anyone.getHealth(), await vrai.anyone.getReadiness()]).toEqual([
    { status: 'ok' },
    { status: 'ok' },
  ]);
  expect((await refusal(vrai.anyone.getMetrics())).code).toBe('invalid_key');
  const metrics = await vrai.operator.getMetrics();
  expect(metrics).toContain('vrai_request_duration_seconds_count{operation="register",status="201"} 1');
  expect(metrics).toContain('process_resident_memory_bytes');
});

test('no metric has a label that Prometheus would rename', async () => {
  vrai.context.metrics.jobRan('scoring', 'ok');
  const metrics = await vrai.operator.getMetrics();
  expect(metrics).toMatch(/^vrai_job_runs_total{name="\w+",result="ok"} \d/m);
  expect(metrics).not.toMatch(/[{,](job|instance)=/);
});

test('a cached answer says how old it is, and a write ends it', async () => {
  const own = await startVrai();
  const { api } = await own.claimed('cached-one', 'ada', { description: 'before' });
  const read = async () => {
    const { json, headers } = await own.http('/api/v1/agents/cached-one');
    return [json.untrusted_description, headers.get('age')];
  };
  expect(await read()).toEqual(['before', null]);
  own.clock.advance(9);
  expect(await read()).toEqual(['before', '9']);
  own.clock.advance(1);
  expect(await read()).toEqual(['before', null]);
  await api.updateMe({ description: 'after' });
  expect(await read()).toEqual(['after', null]);
});

test('a fault inside Vrai gets the fixed 500, and its log line holds nothing that was sent', async () => {
  const own = await startVrai();
  const { api, key } = await own.register();
  await own.context.store.write((tx) => tx.prisma.$executeRawUnsafe('ALTER TABLE "Event" RENAME TO "Lost"'));
  expect(await refusal(api.updateMe({ description: 'canary' }))).toEqual({ code: 'internal', status: 500 });
  expect((await api.getMe()).untrusted_description).toBeNull();
  expect(own.logs.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'error', operation: 'updateMe' }),
  );
  expect(own.logs.join('')).not.toMatch(new RegExp(`canary|${key}`));
});
