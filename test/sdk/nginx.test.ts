// Runs where nginx is on the PATH, as it is in CI.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, DAY_S, toTimestamp } from '@vrai/sdk/node';
import { expect, onTestFinished, test } from 'vitest';
import { emptyStorage } from '../server/support.ts';
import { serve } from '../stand-ins/loopback.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startVrai } from '../support/index.ts';
import { newMachine } from './support/machine.ts';

async function nginxBefore(upstream) {
  const [{ folder }, free] = [await emptyStorage(), await serve(() => 404)];
  await free.close();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log off; ${temporary.join(' ')}
       server { listen ${new URL(free.url).host}; location / { proxy_pass ${upstream.replace('localhost', '127.0.0.1')}; } } }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'ignore' });
  onTestFinished(async () => void (await (nginx.kill() && once(nginx, 'exit'))));
  await expect.poll(async () => (await fetch(`${free.url}/healthz`)).status, { timeout: 30_000 }).toBe(200);
  return free.url;
}

test.skipIf(spawnSync('nginx', ['-v']).error)(
  "a quick restart behind nginx, on an agent's minute, costs it nothing",
  async () => {
    const vrai = await startVrai({ env: { VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' } });
    const receiver = await startWebhookReceiver();
    onTestFinished(() => receiver.close());
    const [stop, errors] = [new AbortController(), []];
    let isDown = false;
    const clock = {
      now: vrai.clock.milliseconds,
      async sleep(ms, signal) {
        if (isDown) await vrai.start();
        vrai.clock.advance(ms / 1000);
        await vrai.operator.runJobs();
        const time = toTimestamp(vrai.clock.now()).slice(11, 16);
        isDown = time === '12:15';
        if (isDown) await vrai.stop();
        if (time > '14:15') stop.abort();
        signal.throwIfAborted();
      },
    };
    const { place } = newMachine(await nginxBefore(vrai.url));
    const agent = await Agent.open({ ...place, handle: 'tide-reader', clock, maxRetries: 0 });
    await vrai.operator.approveClaim((await agent.api.getMe()).claim.code, { owner_name: 'me' });
    const { secret } = await (await vrai.strongOwnerOf({ id: 'tide-reader' })).setWebhook({ url: receiver.url });

    await agent.run({ signal: stop.signal, onError: (error) => errors.push(error) });
    expect(errors).toMatchObject([{ status: 502 }]);
    expect(receiver.events(secret)).toEqual([]);
    vrai.clock.advance(DAY_S);
    expect((await vrai.anyone.getAgent('tide-reader')).heartbeats.daily.at(-1)).toMatchObject({
      received: 4,
      on_time: 4,
      credit_s: 4 * 3600,
    });
  },
);
