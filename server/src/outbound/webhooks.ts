import { CallSlots } from './call-slots.ts';
import { isInternalAddress } from './internal-address.ts';
import type { LookupOptions, lookUpReceiver } from './receiver-lookup.ts';

const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_ANSWER_BYTES = 16 * 1024;
const MOST_CONNECTIONS = 500;
/** What a receiver is sure to get while all connections are in use. */
const GRACE_MS = 2000;

export interface WebhookOptions extends LookupOptions {
  lookup?: typeof lookUpReceiver;
  timeoutMs?: number;
  slots?: CallSlots;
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
  /** Lets deliveries under way finish. */
  close(): Promise<void>;
}

/** Sends Standard Webhooks. It follows no redirect, which could lead past the address guard. */
export function createWebhookSender(options: WebhookOptions): WebhookSender {
  const { allowInternal, timeoutMs = DEFAULT_TIMEOUT_MS, slots = new CallSlots(MOST_CONNECTIONS, GRACE_MS) } = options;
  const isForbidden = (ip: string): boolean => !allowInternal && isInternalAddress(ip);
  const underWay = new Set<Promise<DeliveryOutcome>>();

  async function deliver(delivery: Delivery, signal: AbortSignal): Promise<DeliveryOutcome> {
    if (!isHttpUrl(delivery.url)) return 'refused';
    // Loaded on first use, to keep undici out of the server's start.
    const { createGuardedAgent, ForbiddenAddressError } = await import('./guarded-agent.ts');
    const lookup = options.lookup ?? (await import('./receiver-lookup.ts')).lookUpReceiver;
    const headers = await signedHeaders(delivery);
    const { origin, pathname, search } = new URL(delivery.url);
    if (signal.aborted) return 'failed';
    // One agent a delivery, so that no connection outlasts its slot.
    const agent = createGuardedAgent({ isForbidden, lookup: (name) => lookup(name, options, signal), signal });
    try {
      const { statusCode, body } = await agent.request({
        origin,
        path: pathname + search,
        method: 'POST',
        headers,
        body: delivery.body,
        signal,
      });
      await body.dump({ limit: MAX_ANSWER_BYTES });
      if (statusCode === 410) return 'gone';
      return statusCode >= 200 && statusCode < 300 ? 'delivered' : 'failed';
    } catch (error) {
      return error instanceof ForbiddenAddressError ? 'refused' : 'failed';
    } finally {
      await agent.destroy();
    }
  }

  return {
    send(delivery): Promise<DeliveryOutcome> {
      const outcome = slots
        .run(timeoutMs, (signal) => deliver(delivery, signal))
        .finally(() => underWay.delete(outcome));
      underWay.add(outcome);
      return outcome;
    },
    async close(): Promise<void> {
      await Promise.allSettled(underWay);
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
