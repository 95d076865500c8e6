import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { startX } from '../stand-ins/x.ts';
import { ROOT, SERVER_BIN } from '../support/process.ts';
import { emptyStorage, serve } from './support.ts';

async function connection(port, text) {
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(text);
  return socket.resume();
}

test.each([
  ['npm', ['start', '--ignore-scripts']],
  ['npx', ['--offline', 'vrai-server', 'serve']],
])('SIGTERM to %s stops the server', async (program, args) => {
  const { env, folder } = await emptyStorage();
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(SERVER_BIN, join(folder, 'node_modules/.bin/vrai-server'));
  const child = spawn(program, args, {
    cwd: program === 'npm' ? ROOT : folder,
    env: { ...env, PORT: '0', PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const lines: string[] = [];
  // The output ends only once the server itself has gone.
  for await (const line of createInterface(child.stdout)) {
    lines.push(line);
    if (line.includes('Vrai is running')) child.kill('SIGTERM');
  }
  expect(lines.join()).toContain('"stopping"');
});

test('connections without a request are closed while a request under way is still being served', async () => {
  const x = await startX();
  onTestFinished(() => x.close());
  const server = await serve((await emptyStorage()).env, x);
  const texts = ['', 'GET /healthz HTTP/1.1\r\nHo', 'GET /healthz HTTP/1.1\r\nHost: vrai\r\n\r\n'];
  const sockets = await Promise.all(texts.map((text) => connection(server.port, text)));
  const hold = x.hold();
  const claiming = server.claim(await server.register());
  await hold.arrived();

  const stopped = server.stop();
  await Promise.all(sockets.map((socket) => new Promise((resolve) => socket.on('close', resolve))));
  hold.release();
  expect([(await claiming).state, await stopped]).toEqual(['completed', 0]);
});

test('half a body and a webhook that hangs do not prevent an orderly stop, and the alert is sent later', async () => {
  const [x, receiver] = await Promise.all([startX(), startWebhookReceiver()]);
  onTestFinished(async () => void (await Promise.all([x.close(), receiver.close()])));
  const env = { ...(await emptyStorage()).env, VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' };
  const server = await serve(env, x);
  const owner = await server.strongOwnerOf(await server.claimed());
  await owner.setWebhook({ url: receiver.url });
  receiver.answerWith('hang');
  await owner.testWebhook();
  const head =
    'POST /api/v1/agents/register HTTP/1.1\r\nHost: vrai\r\nContent-Type: application/json\r\nContent-Length: 99';
  await connection(server.port, `${head}\r\n\r\n{`);
  await receiver.received(1);
  // A stop that runs out of time exits with 1.
  expect(await server.stop()).toBe(0);

  receiver.answerWith(204);
  await (await serve(env)).shiftClock(60_000);
  const [first, second] = await receiver.received(2);
  expect(second.id).toBe(first.id);
});
