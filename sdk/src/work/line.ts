import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type Agent as Dispatcher, fetch as fetchThrough } from 'undici';
import { createGuardedAgent, type Guard, isForbiddenHost } from '../network/guarded-agent.ts';
import { isInternalAddress } from '../network/internal-address.ts';
import { metered } from '../network/metered.ts';
import { proxiesIn, proxyFor } from '../proxy/choose.ts';

const LARGEST_REPLY_BYTES = 32_000_000;

/** The way to one agent's endpoint and to nothing else, for the length of one job. */
export class Line {
  requests = 0;
  hasTimedOut = false;
  hasOverflowed = false;
  readonly #endpoint: URL;
  readonly #hangUp = new AbortController();
  readonly #guard: Guard;
  readonly #dispatcher: Dispatcher;

  constructor(endpoint: URL, allowInternal: boolean | string[], signal?: AbortSignal) {
    const isTrusted = Array.isArray(allowInternal)
      ? allowInternal.includes(endpoint.host) || allowInternal.includes(endpoint.hostname)
      : allowInternal === true;
    this.#endpoint = endpoint;
    this.#guard = {
      isForbidden: (ip) => !isTrusted && isInternalAddress(ip),
      lookup: (name) => lookup(name, { all: true }),
      signal: signal ? AbortSignal.any([signal, this.#hangUp.signal]) : this.#hangUp.signal,
      proxy: proxyFor(endpoint, proxiesIn(process.env)),
      isTrusted,
    };
    this.#dispatcher = createGuardedAgent(this.#guard);
  }

  /** Spares a job. Each connection is checked again, since a name can resolve otherwise the next time. */
  async isForbidden(): Promise<boolean> {
    return !this.#guard.isTrusted && isForbiddenHost(this.#guard, this.#endpoint.hostname);
  }

  /** A `fetch` that adds these headers. It refuses other addresses, and follows no redirect. */
  fetchWith(added: Headers): typeof fetch {
    return async (input, init) => {
      const request = new Request(input, init);
      if (!isWithin(this.#endpoint, new URL(request.url)))
        throw new TypeError("A job's client reaches its agent alone.");
      this.requests++;
      const response = await fetchThrough(request.url, {
        method: request.method,
        headers: Object.fromEntries([...request.headers, ...added]),
        body: request.body && (await request.arrayBuffer()),
        redirect: 'error',
        signal: AbortSignal.any([init?.signal ?? request.signal, this.#guard.signal]),
        dispatcher: this.#dispatcher,
      });
      return this.#limited(response as unknown as Response);
    };
  }

  /** Hangs up as well, because a client may wait for more after a stream has broken. */
  #limited(response: Response): Response {
    return metered(response, ({ total }) => {
      if (total <= LARGEST_REPLY_BYTES) return;
      this.hasOverflowed = true;
      this.#hangUp.abort(new RangeError('The reply is larger than 32 MB.'));
      this.#hangUp.signal.throwIfAborted();
    });
  }

  /** Hangs up when the time is over, and then fails even if the work takes no notice. */
  async within<Result>(timeoutMs: number, work: () => Promise<Result>): Promise<Result> {
    const { signal } = this.#guard;
    const timer = setTimeout(() => {
      this.hasTimedOut = true;
      this.#hangUp.abort(new DOMException(`There was no result within ${timeoutMs} ms.`, 'TimeoutError'));
    }, timeoutMs);
    const hungUp = Promise.resolve(signal.aborted || once(signal, 'abort')).then(() => Promise.reject(signal.reason));
    return Promise.race([work(), hungUp]).finally(() => clearTimeout(timer));
  }

  close(): Promise<void> {
    this.#hangUp.abort();
    return this.#dispatcher.destroy();
  }
}

/** A2A's HTTP+JSON binding has paths below the endpoint. */
function isWithin(endpoint: URL, { origin, pathname }: URL): boolean {
  return origin === endpoint.origin && `${pathname}/`.startsWith(endpoint.pathname.replace(/\/?$/, '/'));
}
