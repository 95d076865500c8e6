import createClient, { type Client, createQuerySerializer } from 'openapi-fetch';
import type { paths } from '../generated/api.ts';
import { readAnswer } from './answer.ts';
import { type Credentials, sendCredentials } from './credentials.ts';
import { ConnectionError, CredentialsError } from './errors.ts';
import { resolveOrigin } from './origin.ts';
import { type Paged, paged } from './pagination.ts';
import { retryDelayMs } from './retry.ts';
import type { CallOptions, IdempotentCallOptions, Input, Route } from './route.ts';
import { sleep } from './sleep.ts';

const API_PREFIX = '/api/v1';

export interface ClientOptions extends Credentials, Omit<CallOptions, 'signal' | 'fresh'> {
  /** The server's origin. The default is `VRAI_URL`, else `http://localhost:8787`. */
  baseUrl?: string;
  fetch?: (request: Request) => Promise<Response>;
}

type UntypedRequest = (method: string, path: string, init: object) => Promise<Parameters<typeof readAnswer>[1]>;

/** Sends every call of the client. */
export class Transport {
  readonly origin: string;
  /** The typed openapi-fetch client underneath: it adds the key, but neither retries nor checks answers. */
  readonly raw: Client<paths>;
  readonly #options: ClientOptions;

  constructor(options: ClientOptions = {}) {
    this.#options = options;
    this.origin = resolveOrigin(options.baseUrl);
    this.raw = createClient<paths>({
      baseUrl: this.origin + API_PREFIX,
      redirect: 'manual',
      fetch: (request) => (options.fetch ?? fetch)(request),
    });
    this.raw.use(sendCredentials(this.origin, options));
  }

  /** Whether it was given an agent's key, or a way to get one. */
  get actsAsAgent(): boolean {
    return Boolean(this.#options.apiKey);
  }

  protected async send<Answer>(route: Route, input: Input, options: IdempotentCallOptions = {}): Promise<Answer> {
    for (const [name, value] of Object.entries(input.path ?? {})) {
      if (/^\.{0,2}$/.test(value ?? '')) throw new TypeError(`${name} must not be empty, "." or "..".`);
    }
    // Both are fixed before the first attempt, so that a retry is the same request byte for byte.
    const body = JSON.stringify(input.body);
    const idempotencyKey = route.idempotencyHeader && (options.idempotencyKey ?? crypto.randomUUID());
    const request = {
      baseUrl: route.atRoot && this.origin,
      params: { path: input.path, query: input.query },
      headers: { 'idempotency-key': idempotencyKey, 'cache-control': options.fresh ? 'no-cache' : undefined },
      body,
      bodySerializer: String,
      parseAs: route.answer === 'image/png' ? 'arrayBuffer' : 'text',
    };

    const retries = route.safeToRepeat ? (options.maxRetries ?? this.#options.maxRetries ?? 2) : 0;
    for (let attempt = 0; ; attempt++) {
      try {
        return (await this.#attempt(route, request, options)) as Answer;
      } catch (error) {
        const delayMs = attempt < retries ? retryDelayMs(error, attempt) : null;
        if (delayMs === null) throw error;
        await sleep(delayMs, options.signal);
      }
    }
  }

  protected list<Page extends { next_cursor: string | null }, Item>(
    items: keyof Page,
    route: Route,
    input: Input,
    options?: CallOptions,
  ): Paged<Page, Item> {
    return paged(
      (cursor) => this.send<Page>(route, cursor ? { ...input, query: { ...input.query, cursor } } : input, options),
      (page) => page[items] as Item[],
    );
  }

  protected urlOf(path: string, query: object = {}): string {
    const search = createQuerySerializer()(query);
    return `${this.origin}${API_PREFIX}${path}${search && `?${search}`}`;
  }

  async #attempt(route: Route, request: object, { signal, timeoutMs }: CallOptions): Promise<unknown> {
    const timeout = AbortSignal.timeout(timeoutMs ?? this.#options.timeoutMs ?? 30_000);
    const init = { ...request, signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
    const received = await (this.raw.request as UntypedRequest)(route.method, route.path, init).catch((cause) => {
      signal?.throwIfAborted();
      if (cause instanceof CredentialsError) throw cause;
      throw new ConnectionError(this.origin, timeout.aborted, cause);
    });
    return readAnswer(route, received);
  }
}
