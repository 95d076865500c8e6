import { rmSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { createApp } from '../../server/src/app.ts';
import { createLocalClient } from '../../server/src/http/local-client.ts';
import { refusal, startVrai } from '../support/index.ts';
import { watchedPorts } from '../support/watch.ts';

// The server and the SDK here are generated from a contract with two more operations, and have no other change.

const { generated } = await vi.hoisted(async () => {
  const { mkdtempSync, readFileSync, writeFileSync } = await import('node:fs');
  const { join, resolve } = await import('node:path');
  const { parse, stringify } = await import('yaml');
  const { readContract } = await import('../../codegen/read-contract.ts');
  const { listOperations } = await import('../../codegen/operations.ts');
  const { sdkCredentialsSource } = await import('../../codegen/sdk-credentials.ts');
  const { sdkMethodsSource } = await import('../../codegen/sdk-methods.ts');
  const { serverTableSource } = await import('../../codegen/server-table.ts');

  const folder = mkdtempSync(resolve('test/.generated-'));
  const document = parse(readFileSync('openapi.yaml', 'utf8').replaceAll('./agentcard', resolve('agentcard')));
  const like = document.paths['/agents/me'].get;
  const anyone = [{}, { agentKey: [] }, { operatorToken: [] }, { ownerSession: [] }];
  document.paths['/harbor/keyed'] = { get: { ...like, operationId: 'keyed' } };
  document.paths['/harbor/open'] = { post: { ...like, operationId: 'open', security: anyone } };
  writeFileSync(join(folder, 'openapi.yaml'), stringify(document));
  const { resolved } = await readContract(join(folder, 'openapi.yaml'));
  const operations = listOperations(resolved);

  function generated(name, source, home) {
    const file = join(folder, `${name}.ts`);
    writeFileSync(
      file,
      source(resolved, operations).replace(/from '(\.[^']+)'/g, (_, path) => `from '${resolve(home, path)}'`),
    );
    return file;
  }
  return {
    generated: {
      folder,
      credentials: generated('credentials', () => sdkCredentialsSource(operations), 'sdk/src/generated'),
      methods: generated('methods', sdkMethodsSource, 'sdk/src/generated'),
      operations: generated('operations', serverTableSource, 'server/src/generated'),
    },
  };
});
vi.mock('../../sdk/src/generated/credentials.ts', () => import(generated.credentials));
vi.mock('../../sdk/src/generated/methods.ts', () => import(generated.methods));
vi.mock('../../server/src/generated/operations.ts', () => import(generated.operations));
vi.mock('../../server/src/handlers.ts', async (original) => {
  const whoAsks = async (_, { viewer }) => ({
    agent_id: viewer.agent?.id ?? null,
    handle: viewer.kind,
    claimed: false,
  });
  return { ...(await original<object>()), keyed: whoAsks, open: whoAsks };
});
afterAll(() => rmSync(generated.folder, { recursive: true }));

async function start() {
  const vrai = await startVrai();
  // Their answers are not in the real contract.
  watchedPorts.clear();
  return vrai;
}

test('a keyed operation at any path works through the SDK and its raw client', async () => {
  const vrai = await start();
  const { id, api } = await vrai.register();
  expect(await api.keyed()).toMatchObject({ agent_id: id });
  expect((await api.raw.GET('/harbor/keyed')).data).toMatchObject({ agent_id: id });
  expect(await refusal(vrai.operator.keyed())).toMatchObject({ code: 'invalid_key' });
});

test('of several alternatives, the viewer is whichever the caller brings', async () => {
  const vrai = await start();
  const agent = await vrai.claimed();
  const callers = [vrai.anyone, agent.api, vrai.operator, await vrai.ownerOf(agent)];
  const kinds = await Promise.all(callers.map(async (caller) => (await caller.open()).handle));
  expect(kinds).toEqual(['anonymous', 'agentKey', 'operatorToken', 'ownerSession']);
  expect(await refusal(vrai.client({ apiKey: 'vrai_sk_wrong' }).open())).toMatchObject({ code: 'invalid_key' });
});

test('a cookie scheme switches on the check of the origin, which a bearer token does not need', async () => {
  const vrai = await start();
  const { key } = await vrai.register();
  const statusWith = async (headers) => (await vrai.http('/api/v1/harbor/open', { method: 'POST', headers })).status;
  expect(await statusWith({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await statusWith({ origin: vrai.url, cookie: 'vrai_session=ended' })).toBe(200);
  expect(await statusWith({ authorization: `Bearer ${key}` })).toBe(200);
});

test("a page's or tool's reads are made as its visitor", async () => {
  const vrai = await start();
  const { id, key } = await vrai.register();
  const headers = { authorization: `Bearer ${key}` };
  const localClient = createLocalClient(
    vrai.url,
    () => '127.0.0.1',
    () => createApp(vrai.context),
  );
  expect(await localClient({ headers }).keyed()).toMatchObject({ agent_id: id });
  expect((await vrai.http('/', { headers })).headers.get('cache-control')).toBe('no-store');
});
