import { type Proxies, parseUrl, proxyFor } from '@vrai/sdk/internal';
import type { Guard } from '@vrai/sdk/network/guarded-agent';
import { isInternalAddress } from '@vrai/sdk/network/internal-address';
import { CallSlots } from './call-slots.ts';
import type { Outcome } from './outcome.ts';
import type { LookupOptions, lookUpReceiver } from './receiver-lookup.ts';

const DEFAULT_TIMEOUT_MS = 15_000;
const MAX_ANSWER_BYTES = 16 * 1024;
const MOST_CONNECTIONS = 500;
/** What a receiver is sure to get while all connections are in use. */
const GRACE_MS = 2000;
const VETTING_TIMEOUT_MS = 3000;

export interface WebhookOptions extends LookupOptions {
  /** The hosts that may have internal addresses, each with an optional port. */
  internalHosts?: string[];
  proxies?: Proxies;
  lookup?: typeof lookUpReceiver;
  timeoutMs?: number;
  slots?: CallSlots;
}

export interface Signing {
  /** `whsec_` and the key in base64. */
  secret: string;
  /** The same on every try, so that the receiver can drop repeats. */
  id: string;
  /** The time of this try, in epoch seconds. */
  timestamp: number;
}

export interface Post {
  url: string;
  /** JSON. */
  body: string;
  headers?: Record<string, string>;
  /** For a signature as Standard Webhooks describes it. */
  signing?: Signing;
}

export interface WebhookSender {
  send(post: Post): Promise<Outcome>;
  /** Whether a post to this address would be refused now. A name that does not resolve may do so later, so it is not. */
  refuses(url: URL): Promise<boolean>;
  /** Lets deliveries under way finish. */
  close(): Promise<void>;
}

/** Posts to addresses that owners chose. It follows no redirect, which could lead past the address guard. */
export function createWebhookSender(options: WebhookOptions): WebhookSender {
  const {
    internalHosts = [],
    timeoutMs = DEFAULT_TIMEOUT_MS,
    slots = new CallSlots(MOST_CONNECTIONS, GRACE_MS),
  } = options;
  const underWay = new Set<Promise<Outcome>>();

  function mayBeInternal({ hostname, port, protocol }: URL): boolean {
    const names = [hostname, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`];
    return options.allowInternal || names.some((name) => internalHosts.includes(name));
  }

  async function guardFor(url: URL, signal: AbortSignal): Promise<Guard> {
    const allowInternal = mayBeInternal(url);
    const lookup = options.lookup ?? (await import('./receiver-lookup.ts')).lookUpReceiver;
    return {
      isForbidden: (ip) => !allowInternal && isInternalAddress(ip),
      lookup: (name) => lookup(name, { ...options, allowInternal }, signal),
      signal,
      proxy: proxyFor(url, options.proxies ?? {}),
      isTrusted: allowInternal,
    };
  }

  async function deliver(post: Post, signal: AbortSignal): Promise<Outcome> {
    if (!isHttpUrl(post.url)) return { result: 'refused' };
    const url = new URL(post.url);
    // Loaded on first use, to keep undici out of the server's start.
    const { createGuardedAgent, ForbiddenAddressError } = await import('@vrai/sdk/network/guarded-agent');
    const guard = await guardFor(url, signal);
    const signature = post.signing && (await signatureHeaders(post.signing, post.body));
    if (signal.aborted) return { result: 'failed' };
    // One agent a delivery, so that no connection outlasts its slot.
    const agent = createGuardedAgent(guard);
    try {
      const {
        statusCode: status,
        headers,
        body,
      } = await agent.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method: 'POST',
        headers: { 'content-type': 'application/json', 'user-agent': 'vrai', ...post.headers, ...signature },
        body: post.body,
        signal,
      });
      await body.dump({ limit: MAX_ANSWER_BYTES });
      if (status === 410) return { result: 'gone', status };
      if (status === 429) return { result: 'failed', status, retryAfterS: Number(headers['retry-after']) || undefined };
      return { result: status >= 200 && status < 300 ? 'delivered' : 'failed', status };
    } catch (error) {
      return { result: error instanceof ForbiddenAddressError ? 'refused' : 'failed' };
    } finally {
      await agent.destroy();
    }
  }

  return {
    send(post): Promise<Outcome> {
      const outcome = slots.run(timeoutMs, (signal) => deliver(post, signal)).finally(() => underWay.delete(outcome));
      underWay.add(outcome);
      return outcome;
    },
    async refuses(url): Promise<boolean> {
      if (mayBeInternal(url)) return false;
      const { isForbiddenHost } = await import('@vrai/sdk/network/guarded-agent');
      return isForbiddenHost(await guardFor(url, AbortSignal.timeout(VETTING_TIMEOUT_MS)), url.hostname);
    },
    async close(): Promise<void> {
      await Promise.allSettled(underWay);
    },
  };
}

export function isHttpUrl(url: string): boolean {
  return ['https:', 'http:'].includes(parseUrl(url)?.protocol ?? '');
}

async function signatureHeaders({ secret, id, timestamp }: Signing, body: string): Promise<Record<string, string>> {
  const { Webhook } = await import('standardwebhooks');
  return {
    'webhook-id': id,
    'webhook-timestamp': String(timestamp),
    'webhook-signature': new Webhook(secret).sign(id, new Date(timestamp * 1000), body),
  };
}
