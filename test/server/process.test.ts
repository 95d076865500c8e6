import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startX } from '../stand-ins/x.ts';
import { codeOf } from '../support/index.ts';
import { vraiServer } from '../support/process.ts';
import { POSTGRES_URL } from '../support/storage.ts';
import { emptyStorage, serve } from './support.ts';

test('a bad setting or a taken port ends the start with one line', async () => {
  expect(await vraiServer(['serve'], { PORT: 'eighty' })).toEqual({
    code: 1,
    stdout: '',
    stderr: 'PORT must be a port number.\n',
  });
  expect((await vraiServer(['serve'], { VRAI_DATA_DIR: process.execPath })).stderr).toMatch(
    /^Cannot use.*VRAI_DATA_DIR.*\n$/,
  );
  const { env } = await emptyStorage();
  const { port } = await serve(env);
  expect(await vraiServer(['serve'], { ...env, PORT: port })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Cannot listen.*EADDRINUSE.*\n$/),
  });
});

test('the parts that the built server loads on first use do load', async () => {
  const server = await serve((await emptyStorage()).env);
  const { handle } = await server.register();
  expect((await server.anyone.getContract()).openapi).toBe('3.1.0');
  expect(await server.anyone.getBadge(handle)).toContain('unclaimed');
  expect(await (await fetch(`${server.url}/a/${handle}`)).text()).toContain(`<title>${handle}`);
  const tools = await fetch(`${server.url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
  });
  expect(await tools.text()).toContain('search_agents');
});

test('a shutdown finishes the request under way, and then exits', async () => {
  const x = await startX();
  onTestFinished(() => x.close());
  const { env } = await emptyStorage();
  const server = await serve(env, x);
  const agent = await server.register();

  const hold = x.hold();
  const claiming = server.claim(agent);
  await hold.arrived();
  const stopped = server.stop();
  await expect
    .poll(
      () =>
        fetch(`${server.url}/healthz`).then(
          () => 'listening',
          () => 'closed',
        ),
      { timeout: 15_000 },
    )
    .toBe('closed');
  hold.release();
  expect([(await claiming).state, await stopped]).toEqual(['completed', 0]);
  expect((await (await serve(env)).anyone.getAgent(agent.id)).claimed).toBe(true);
});

test('a backup of a busy server restores with every key and claim link working', async () => {
  const [live, target] = [await emptyStorage(), await emptyStorage()];
  const server = await serve(live.env);
  const before = await Promise.all(Array.from({ length: 20 }, () => server.register()));
  await Promise.all(before.map((agent) => agent.checkIn()));

  const backup = join(live.folder, 'backup');
  let result;
  void vraiServer(['backup', backup], live.env).then((ended) => {
    result = ended;
  });
  while (!result) await server.register();
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(POSTGRES_URL ? 'does not hold VRAI_SECRET' : "holds the server's secret"),
  });

  const env = { ...target.env, VRAI_SECRET: live.env.VRAI_SECRET };
  expect((await vraiServer(['restore', backup, '--accept-backup-keys'], env)).code).toBe(0);
  const restored = await serve(env);
  for (const agent of before) {
    expect((await restored.client({ apiKey: agent.key }).getMe()).agent_id).toBe(agent.id);
    expect((await restored.anyone.lookupClaim({ secret: agent.secret })).code).toBe(agent.claim.code);
    expect((await restored.anyone.getScore(agent.id)).online).toBe(true);
  }

  const newer = await restored.register('after-restore');
  expect((await vraiServer(['restore', backup], env)).code, 'a restore under a running server').toBe(1);
  expect((await vraiServer(['backup', backup], env)).stderr).toContain('is not empty');
  expect((await newer.api.getMe()).handle).toBe('after-restore');
  expect(await codeOf(server.anyone.getAgent('after-restore'))).toBe('not_found');
});

test('a backup without a database says so and leaves nothing', async () => {
  const { folder } = await emptyStorage();
  const { code, stderr } = await vraiServer(['backup', join(folder, 'backup')], { VRAI_DATA_DIR: folder });
  expect([code, stderr, existsSync(join(folder, 'backup'))]).toEqual([1, `There is no vrai.db in ${folder}.\n`, false]);
});

test.each(['postgresql://user:hunter2@/vrai?host=/nowhere', 'postgresql:///vrai?password=hunter2&host=/nowhere'])(
  'a failed backup of %s does not show the password',
  async (url) => {
    const { env, folder } = await emptyStorage();
    const { code, stderr } = await vraiServer(['backup', join(folder, 'backup')], {
      ...env,
      VRAI_DATABASE_URL: url,
      VRAI_SECRET: 'a'.repeat(32),
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining('Cannot connect')]);
    expect(stderr).not.toContain('hunter2');
  },
);
