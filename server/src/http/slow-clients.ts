import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Context as KoaContext, Middleware } from 'koa';
import { BODY_LIMITS } from '../generated/operations.ts';
import type { AddressOf } from './address.ts';
import { ByteBudget } from './byte-budget.ts';
import { isLocal } from './local-client.ts';

const UPLOAD_BYTES = 32_000_000;
const ANSWER_BYTES = 64_000_000;
/** Up to here a body costs about as much as the connection that carries it. */
const SMALL_BYTES = 8192;
const MOST_PIPELINED = 32;
const NO_PROGRESS_MS = 60_000;

/** Bounds the memory in requests that are still arriving or waiting, and in answers that are not yet read. */
export function boundHeldBytes(addressOf: AddressOf): Middleware {
  const uploads = new ByteBudget(UPLOAD_BYTES);
  const answers = new ByteBudget(ANSWER_BYTES);

  function hold(budget: ByteBudget, { req, res }: KoaContext, bytes: number): void {
    if (bytes > SMALL_BYTES && !res.closed && !isLocal(req)) res.once('close', budget.reserve(addressOf(req), bytes));
  }

  return async (ctx, next) => {
    hold(uploads, ctx, uploadSize(ctx.req));
    await next();
    // A change has been made by now, so its answer must go out. That is no larger than the upload, which is still held.
    if (ctx.method !== 'GET' && ctx.state.operation !== 'mcp') return;
    try {
      hold(answers, ctx, (ctx.body as Buffer | null)?.length ?? 0);
    } catch (refusal) {
      ctx.remove('content-encoding');
      throw refusal;
    }
  };
}

function uploadSize({ headers }: IncomingMessage): number {
  return Math.min(BODY_LIMITS.bytes, headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0));
}

/** Serves one request of a connection at a time, and ends a connection whose reader has stopped. */
export function guardConnections(
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
): RequestListener {
  const pipelined = new WeakMap<Socket, number>();
  const count = (socket: Socket, change: number): number => {
    const waiting = (pipelined.get(socket) ?? 0) + change;
    pipelined.set(socket, waiting);
    return waiting;
  };

  function serve(request: IncomingMessage, response: ServerResponse): void {
    void handle(request, response).then(() => {
      // Node starts the wait again whenever part of the answer has left.
      if (response.writableLength > 0) response.setTimeout(NO_PROGRESS_MS, () => response.destroy());
    });
  }

  return (request, response) => {
    // A pipelined response gets the socket once the answer before it has left.
    if (response.socket) return serve(request, response);
    if (count(request.socket, 1) > MOST_PIPELINED) return void request.socket.destroy();
    response.once('socket', (socket: Socket) => {
      count(socket, -1);
      socket.setTimeout(0);
      serve(request, response);
    });
  };
}
