import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { startX } from '../stand-ins/x.ts';
import { codeOf } from '../support/index.ts';
import { ROOT, run, vraiServer } from '../support/process.ts';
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

test.runIf(process.platform === 'linux')('in a terminal, npm start greets and logs in plain words', async () => {
  const { env, folder } = await emptyStorage();
  const terminal = spawn('script', ['-qec', 'npm start --silent --ignore-scripts', '/dev/null'], {
    cwd: ROOT,
    env: { ...env, PORT: '0', PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' },
  });
  onTestFinished(() => void terminal.kill());
  let shown = '';
  for await (const line of createInterface(terminal.stdout)) {
    shown += `${line}\n`;
    const url = /running at (\S+)/.exec(line)?.[1];
    if (url) await fetch(`${url}/api/v1/agents/nobody`);
    if (line.includes('status=404')) terminal.stdin.write('\x03');
  }
  expect(shown).toMatch(/Vrai is running at http:\/\/localhost:\d+\nNext: Open it.*:\d\d request operation=getAgent/s);
  expect(shown).not.toContain('{');
});

test.each([
  [undefined, 8787],
  ['', 8787],
  ['9000', 9000],
])("with PORT %j, the image's health check asks port %i", async (PORT, port) => {
  const [, command] = /^HEALTHCHECK CMD (.*)$/m.exec(readFileSync(join(ROOT, 'Dockerfile'), 'utf8'));
  const [program, flag, script] = JSON.parse(command);
  const printing = 'fetch = async (url) => (console.log(url), { ok: true });';
  expect(await run(program, [flag, printing + script], { env: { PORT } })).toMatchObject({
    code: 0,
    stdout: `http://localhost:${port}/readyz\n`,
  });
});

test('an install that did not build the SQLite driver says how to', async () => {
  const { env, folder } = await emptyStorage();
  const hide = join(folder, 'hide.cjs');
  writeFileSync(
    hide,
    `require.extensions['.node'] = () => { throw Object.assign(new Error('not built'), { code: 'MODULE_NOT_FOUND' }) };`,
  );
  expect(
    await vraiServer(['serve'], { ...env, PORT: '0', VRAI_DATABASE_URL: '', NODE_OPTIONS: `--require ${hide}` }),
  ).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The SQLite driver has not been built.*npm rebuild better-sqlite3/s),
  });
});
