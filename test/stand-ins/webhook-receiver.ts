/**
 * An owner's webhook endpoint, on loopback. It records every delivery, whatever it answers.
 *
 *   const receiver = await startWebhookReceiver(); // the webhook's address is receiver.url
 *   receiver.answerWith(500);                      // 204 at first
 *   const [first] = await receiver.received(1);
 *   receiver.events(secret);                       // the parsed bodies; throws on a bad signature
 */
import { createHmac } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { type Outage, type Reply, serve } from './loopback.ts';

export interface ReceivedWebhook {
  id: string;
  /** Epoch seconds. */
  timestamp: number;
  /** With the query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** Checks the signature only, not its age: tests move the clock. */
  signedWith(secret: string): boolean;
}

export type WebhookReceiver = Awaited<ReturnType<typeof startWebhookReceiver>>;

export async function startWebhookReceiver() {
  const deliveries: ReceivedWebhook[] = [];
  const arrivals = new EventEmitter();
  let answer: Outage | Reply = 204;

  const server = await serve(({ url, headers, body }) => {
    const id = String(headers['webhook-id']);
    const timestamp = Number(headers['webhook-timestamp']);
    // Worked out here, not by the sender's library, so that the two check each other.
    const signedWith = (secret: string) => {
      const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
      const digest = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
      return String(headers['webhook-signature']).split(' ').includes(`v1,${digest}`);
    };
    deliveries.push({ id, timestamp, path: url.pathname + url.search, headers, body, signedWith });
    arrivals.emit('delivery');
    return answer;
  });

  return {
    url: `${server.url}/hook`,
    deliveries,
    /** Resolves once `count` deliveries have come in all. */
    async received(count = 1) {
      while (deliveries.length < count) await once(arrivals, 'delivery');
      return deliveries;
    },
    events: (secret) =>
      deliveries.map(({ id, body, signedWith }) => {
        if (!signedWith(secret)) throw new Error(`Delivery ${id} has a bad signature`);
        return JSON.parse(body);
      }),
    answerWith(reply) {
      answer = reply;
    },
    close: server.close,
  };
}
