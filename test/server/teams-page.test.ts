import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startSlack } from '../stand-ins/chat.ts';
import { startVrai } from '../support/index.ts';
import { ROOT, run } from '../support/process.ts';
import { emptyStorage } from './support.ts';

const page = readFileSync(join(ROOT, 'docs/guides/fleet.md'), 'utf8');
const steps = [...page.matchAll(/^```sh\n(.*?)^```/gms)].map(([, block]) => block).join('');

test('the steps of the fleet guide lead from a private registry to 40 agents and an alert about a dead one', async () => {
  const [slack, { folder }] = [await startSlack(), await emptyStorage()];
  onTestFinished(slack.close);
  const vrai = await startVrai({
    start: 'real',
    env: { VRAI_ACCESS: 'private', VRAI_LIMIT_SCALE: '1', VRAI_ALLOWED_INTERNAL_HOSTS: '127.0.0.1' },
  });
  // The keys must not land in the clone, and a busy machine may need longer than a reader's.
  const script = steps
    .replace('--keys keys', `--keys ${folder}/keys`)
    .replace('cat keys', `cat ${folder}/keys`)
    .replace('sleep 5', 'until npx vrai fleet --team payments --liveness online | grep -q worker-01; do sleep 1; done');
  const env = { ...vrai.environment, VRAI_URL: vrai.url, SLACK_WEBHOOK_URL: slack.url, npm_config_offline: 'true' };
  const { code, stdout, stderr } = await run('sh', ['-ec', script], { cwd: ROOT, env });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/worker-40.*worker-01.*online.*\/owner#/s);

  for (const seconds of [80, 15]) {
    vrai.clock.advance(seconds);
    await vrai.operator.runJobs();
  }
  expect(slack.messages).toMatchObject([{ text: expect.stringMatching(/overdue.*worker-01/s) }]);
});
