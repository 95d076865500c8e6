import { codeOf } from '../../agent/files.ts';
import { metered } from '../../network/metered.ts';
import { whyUnreachable } from '../../rules/card/reach.ts';
import { parseUrl } from '../../rules/url.ts';
import { EXIT, Failure } from '../failure.ts';

const MEGABYTE = 1_000_000;
const MOST_MEGABYTES = 32;
const MOST_REDIRECTS = 5;

export interface VisitOptions {
  headers: Headers;
  timeoutS: number;
}

/** An address without its query, which may hold a secret. */
export const shown = ({ origin, pathname }: URL): string => origin + pathname;

/**
 * The requests of one import, which share a limit on time and one on size. It has nothing of the
 * Vrai client, and sends the user's headers only to the origin that it started from.
 */
export class Visit {
  readonly #start: URL;
  readonly #options: VisitOptions;
  readonly #ending = new AbortController();
  #bytes = 0;

  private constructor(start: URL, options: VisitOptions) {
    this.#start = start;
    this.#options = options;
  }

  static async of<Result>(start: URL, options: VisitOptions, work: (visit: Visit) => Promise<Result>): Promise<Result> {
    const visit = new Visit(start, options);
    const late = `${shown(start)} did not finish answering in ${options.timeoutS} s. Allow more with --timeout.`;
    const timer = setTimeout(() => visit.#end(new Failure('no_answer', late, EXIT.later)), options.timeoutS * 1000);
    const ended = new Promise<never>((_resolve, reject) => {
      visit.signal.addEventListener('abort', () => reject(visit.signal.reason));
    });
    try {
      return await Promise.race([ended, work(visit)]);
    } finally {
      clearTimeout(timer);
      visit.#ending.abort();
    }
  }

  get signal(): AbortSignal {
    return this.#ending.signal;
  }

  /** The names of the headers that go to this address. */
  headerNamesFor(url: URL): string[] {
    return url.origin === this.#start.origin ? [...this.#options.headers.keys()] : [];
  }

  /** Follows no redirect. */
  async fetch(address: string | URL, init: RequestInit = {}, { anonymous = false } = {}): Promise<Response> {
    const url = new URL(address);
    if (!/^https?:$/.test(url.protocol) || (whyUnreachable(url.origin) && !whyUnreachable(this.#start.origin))) {
      const message = `${shown(this.#start)} points to an address that is not on the public web.`;
      throw this.#end(new Failure('not_fetched', message));
    }
    const headers = new Headers(init.headers);
    if (!anonymous)
      for (const name of this.headerNamesFor(url)) headers.set(name, this.#options.headers.get(name) ?? '');
    const signal = init.signal ? AbortSignal.any([init.signal, this.signal]) : this.signal;
    const response = await fetch(url, { ...init, headers, signal, redirect: 'manual' }).catch((error) => {
      signal.throwIfAborted();
      const reason = codeOf(error.cause) ?? error.cause?.message ?? 'no answer';
      throw new Failure('no_answer', `Cannot reach ${shown(url)} (${reason}). Check that it is running.`, EXIT.later);
    });
    return metered(response, ({ piece }) => this.#count(piece));
  }

  /** Gets a document, and says where the redirects ended. */
  async get(address: URL, headers: Record<string, string>): Promise<{ url: URL; response: Response }> {
    let url = address;
    for (let count = 0; count <= MOST_REDIRECTS; count++) {
      const response = await this.fetch(url, { headers });
      const location = response.status >= 300 && response.status < 400 && response.headers.get('location');
      const next = location && parseUrl(location, url);
      if (!next) return { url, response };
      await response.body?.cancel();
      url = next;
    }
    throw new Failure('not_fetched', `${shown(address)} redirects more than ${MOST_REDIRECTS} times.`);
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes <= MOST_MEGABYTES * MEGABYTE) return;
    throw this.#end(new Failure('too_large', `${shown(this.#start)} sent over ${MOST_MEGABYTES} MB.`));
  }

  #end(failure: Failure): Failure {
    this.#ending.abort(failure);
    return failure;
  }
}
