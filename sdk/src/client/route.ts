/** How one operation is called. The generated methods each pass their own. */
export interface Route {
  method: string;
  path: string;
  /** The path is not under `/api/v1`. */
  atRoot?: true;
  idempotencyHeader?: true;
  safeToRepeat?: true;
  /** Keys that a JSON answer must have, or the media type of any other. Absent when there is no body. */
  answer?: string[] | string;
}

export interface Input {
  path?: Record<string, string>;
  query?: object;
  body?: unknown;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** For each attempt. The default is the client's, 30 seconds. */
  timeoutMs?: number;
  /** Only calls that are safe to repeat are retried. The default is the client's, 2. */
  maxRetries?: number;
  /** Reads past every cache, the server's and a proxy's. */
  fresh?: boolean;
}

export interface IdempotentCallOptions extends CallOptions {
  /** A random UUID, as secret as a key. Give your own to repeat the call after a crash; otherwise one is made. */
  idempotencyKey?: string;
}
