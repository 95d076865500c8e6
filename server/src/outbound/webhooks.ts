import dns from 'node:dns';
import type { Agent } from 'undici';
import { isInternalAddress } from './internal-address.ts';

const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_ANSWER_BYTES = 16 * 1024;

export interface WebhookOptions {
  allowInternal: boolean;
  lookup?: typeof dns.lookup;
  timeoutMs?: number;
}

export interface Delivery {
  url: string;
  /** `whsec_` and the key in base64. */
  secret: string;
  /** The same on every try, so that the receiver can drop repeats. */
  id: string;
  /** The time of this try, in epoch seconds. */
  timestamp: number;
  body: string;
}

/** `gone`: the receiver wants no more. `refused`: Vrai will not call the address that it has now. `failed`: anything else. */
export type DeliveryOutcome = 'delivered' | 'gone' | 'refused' | 'failed';

export interface WebhookSender {
  send(delivery: Delivery): Promise<DeliveryOutcome>;
  /** Lets deliveries under way finish, then drops the connections. */
  close(): Promise<void>;
}

/** Sends Standard Webhooks. It follows no redirect, which could lead past the address guard. */
export function createWebhookSender(options: WebhookOptions): WebhookSender {
  const { allowInternal, lookup = dns.lookup, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const isForbidden = (ip: string): boolean => !allowInternal && isInternalAddress(ip);
  const underWay = new Set<Promise<DeliveryOutcome>>();
  let agent: Agent | undefined;

  async function deliver(delivery: Delivery): Promise<DeliveryOutcome> {
    if (!isHttpUrl(delivery.url)) return 'refused';
    // Loaded on first use, to keep undici out of the server's start.
    const { createGuardedAgent, ForbiddenAddressError } = await import('./guarded-agent.ts');
    const headers = await signedHeaders(delivery);
    const { origin, pathname, search } = new URL(delivery.url);
    agent ??= createGuardedAgent({ isForbidden, lookup, timeoutMs });
    try {
      const { statusCode, body } = await agent.request({
        origin,
        path: pathname + search,
        method: 'POST',
        headers,
        body: delivery.body,
        signal: AbortSignal.timeout(timeoutMs),
      });
      await body.dump({ limit: MAX_ANSWER_BYTES });
      if (statusCode === 410) return 'gone';
      return statusCode >= 200 && statusCode < 300 ? 'delivered' : 'failed';
    } catch (error) {
      return error instanceof ForbiddenAddressError ? 'refused' : 'failed';
    }
  }

  return {
    send(delivery): Promise<DeliveryOutcome> {
      const outcome = deliver(delivery).finally(() => underWay.delete(outcome));
      underWay.add(outcome);
      return outcome;
    },
    async close(): Promise<void> {
      await Promise.allSettled(underWay);
      await agent?.destroy();
    },
  };
}

function isHttpUrl(url: string): boolean {
  return URL.canParse(url) && ['https:', 'http:'].includes(new URL(url).protocol);
}

async function signedHeaders(delivery: Delivery): Promise<Record<string, string>> {
  const { secret, id, timestamp, body } = delivery;
  const { Webhook } = await import('standardwebhooks');
  return {
    'content-type': 'application/json',
    'user-agent': 'vrai',
    'webhook-id': id,
    'webhook-timestamp': String(timestamp),
    'webhook-signature': new Webhook(secret).sign(id, new Date(timestamp * 1000), body),
  };
}
