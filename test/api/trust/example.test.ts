import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR_S, MINUTE_S } from '@vrai/sdk';
import { expect, onTestFinished, test } from 'vitest';
import { startWebhookReceiver } from '../../stand-ins/webhook-receiver.ts';
import { secretOf, startVrai } from '../../support/index.ts';
import { runExample } from './run-example.ts';

test('an orchestrator finds, verifies and calls a live agent, whose owner hears once when it stops', async () => {
  const vrai = await startVrai({ start: 'real', env: { VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' } });
  const receiver = await startWebhookReceiver();
  const home = mkdtempSync(join(tmpdir(), 'vrai-example-'));
  onTestFinished(() => receiver.close().finally(() => rmSync(home, { recursive: true, force: true })));
  const run = (name, env = {}) => runExample(vrai, name, { VRAI_HOME: home, ...env });

  // A first run would notice its claim within ten seconds; starting it again is quicker.
  for (const name of ['worker', 'orchestrator']) {
    const firstRun = run(name);
    await vrai.claim({ secret: secretOf(await firstRun.addressAfter('Claim \\S+ at')) });
    await firstRun.stop();
  }
  const { agent_id: id } = await vrai.anyone.getAgent('word-counter');
  const { secret } = await (await vrai.strongOwnerOf({ id })).setWebhook({ url: receiver.url });

  const worker = run('worker');
  const workerUrl = await worker.addressAfter('Serving at');
  expect(await run('orchestrator').ended).toEqual({
    code: 0,
    output: expect.stringMatching(/^Verified word-counter, score 200$.*^\{"words":5\}$/ms),
  });

  const { token } = await vrai.anyone.getAttestation('task-planner');
  const refused = await fetch(workerUrl, { method: 'POST', headers: { authorization: `Bearer ${token}` } });
  expect([refused.status, await refused.text()]).toEqual([401, 'wrong_kind']);
  expect((await worker.stop()).output.match(/Called by .*/g)).toEqual(['Called by task-planner']);

  async function alertsAfter(seconds) {
    vrai.clock.advance(seconds);
    await vrai.operator.runJobs();
    return receiver.events(secret).map(({ type, data }) => `${type}: ${data.handle}`);
  }
  expect(await alertsAfter(HOUR_S)).toEqual(['card.published: word-counter']);
  const alerts = ['card.published: word-counter', 'agent.overdue: word-counter'];
  expect(await alertsAfter(11 * MINUTE_S)).toEqual(alerts);

  const owner = run('owner-alerts', { WEBHOOK_SECRET: secret, WEBHOOK_PORT: '0' });
  const ownerUrl = await owner.addressAfter('Listening at');
  const { headers, body } = receiver.deliveries[1];
  const signature = Object.entries(headers).filter(([name]) => name.startsWith('webhook-'));
  const deliver = async (text) => (await fetch(ownerUrl, { method: 'POST', headers: signature, body: text })).status;
  expect([await deliver(body), await deliver(body), await deliver(`${body} `)]).toEqual([204, 204, 400]);
  expect((await owner.stop()).output.match(/agent\..*/g)).toEqual(['agent.overdue: word-counter']);

  expect(await run('orchestrator').ended).toEqual({
    code: 1,
    output: expect.stringContaining('Passed over word-counter: offline'),
  });
  expect(await alertsAfter(5 * HOUR_S)).toEqual(alerts);
});
