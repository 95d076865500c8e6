// An owner's webhook. It prints each alert that Vrai signed, once.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Alert } from '@vrai/sdk';
import { Webhook } from 'standardwebhooks';

const { WEBHOOK_SECRET, WEBHOOK_PORT = 8790 } = process.env;
if (!WEBHOOK_SECRET) throw new Error('Set WEBHOOK_SECRET to the secret that Vrai showed when you set the webhook.');
const webhook = new Webhook(WEBHOOK_SECRET);
// Vrai sends an alert again, with the same id, until it hears a success.
const seen = new Set<unknown>();

const server = createServer(async (request, response) => {
  try {
    const { type, data } = webhook.verify(await text(request), request.headers as Record<string, string>) as Alert;
    const id = request.headers['webhook-id'];
    if (!seen.has(id)) console.log(`${type}: ${data.handle ?? 'your account'}`);
    seen.add(id);
    response.writeHead(204).end();
  } catch {
    response.writeHead(400).end();
  }
});
server.listen(Number(WEBHOOK_PORT), '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
