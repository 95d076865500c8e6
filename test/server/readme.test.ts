import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { startVrai } from '../support/index.ts';
import { ROOT, run } from '../support/process.ts';

const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
const samples = (language) =>
  [...readme.matchAll(/^```(\w+)\n(.*?)^```/gms)].filter((block) => block[1] === language).map((block) => block[2]);

test("the README's shell steps take an agent from registration to its profile", async () => {
  const vrai = await startVrai({ start: 'real' });
  const script = samples('sh').join('').replaceAll('http://localhost:8787', vrai.url);
  const { code, stdout, stderr } = await run('sh', ['-ec', script], {
    cwd: ROOT,
    env: { ...vrai.environment, npm_config_offline: 'true' },
  });

  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/\/claim#.*"completed".*"next_heartbeat_s":3600.*"handle":"tide-reader","claimed":true/s);
  expect(await vrai.anyone.getScore('tide-reader')).toMatchObject({ online: true, score: { value: 200 } });
});

test("the README's program registers, waits for its claim and checks in", async () => {
  const vrai = await startVrai({ start: 'real' });
  const env = { VRAI_URL: vrai.url, VRAI_HOME: join(vrai.environment.VRAI_DATA_DIR, 'agent') };
  const agent = spawn(process.execPath, ['--input-type=module', '-e', samples('js')[0]], {
    cwd: ROOT,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void agent.kill());
  const lines = createInterface(agent.stdout)[Symbol.asyncIterator]();

  await vrai.operator.approveClaim((await lines.next()).value.split(' ').at(-1), { owner_name: 'me' });
  expect((await lines.next()).value).toBe(`Claimed: ${vrai.url}/a/harbor-pilot`);
  expect((await vrai.anyone.getScore('harbor-pilot')).online).toBe(true);
});
