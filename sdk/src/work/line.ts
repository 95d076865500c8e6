import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type Agent as Dispatcher, fetch as fetchThrough } from 'undici';
import { createGuardedAgent, type Guard, isForbiddenHost } from '../network/guarded-agent.ts';
import { isInternalAddress } from '../network/internal-address.ts';
import { proxiesIn, proxyFor } from '../proxy/choose.ts';
import { type Meaning, Reply } from './reply.ts';

/** The way to one agent's endpoint and to nothing else, for the length of one job. */
export class Line {
  hasTimedOut = false;
  readonly #endpoint: URL;
  readonly #hangUp = new AbortController();
  readonly #guard: Guard;
  readonly #dispatcher: Dispatcher;
  readonly #replies: Reply[] = [];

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

  /** That of the latest reply which says anything. Undefined if nothing was asked. */
  get meaning(): Meaning | undefined {
    return this.#replies.findLast(({ meaning }) => meaning)?.meaning;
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
      const reply = new Reply(request.method, request.headers.get('accept'));
      this.#replies.push(reply);
      const response = await fetchThrough(request.url, {
        method: request.method,
        headers: Object.fromEntries([...request.headers, ...added]),
        body: request.body && (await request.arrayBuffer()),
        redirect: 'error',
        signal: AbortSignal.any([init?.signal ?? request.signal, this.#guard.signal]),
        dispatcher: this.#dispatcher,
      });
      return reply.listenTo(response as unknown as Response);
    };
  }

  /** Hangs up when the time is over, and then fails even if the work takes no notice. */
  async within<Result>(timeoutMs: number, work: () => Promise<Result>): Promise<Result> {
    const { signal } = this.#guard;
    signal.throwIfAborted();
    const timer = setTimeout(() => {
      this.hasTimedOut = true;
      this.#hangUp.abort(new DOMException(`There was no result within ${timeoutMs} ms.`, 'TimeoutError'));
    }, timeoutMs);
    const hungUp = once(signal, 'abort').then(() => Promise.reject(signal.reason));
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
