import Router, { type RouterContext } from '@koa/router';
import type { Context as KoaContext, Middleware } from 'koa';
import { actingAs } from '../access/acting.ts';
import type { AnyCall, DailyLimit, Handlers, Operation, OperationId } from '../call.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../core/refusal.ts';
import { type ContractLimit, OPERATIONS } from '../generated/operations.ts';
import type { AddressOf } from './address.ts';
import { AnswerCache, type CachedAnswer } from './answer-cache.ts';
import { authenticate, callerOf } from './authenticate.ts';
import { NO_BYTES } from './body.ts';
import { RequestCookies } from './cookies.ts';
import { checkInput, type Input, readRawBody } from './input.ts';
import { stringifyInSlices } from './json.ts';
import type { Turns } from './turns.ts';

export interface Api {
  handlers: Handlers;
  addressOf: AddressOf;
  turns: Turns;
  dailyLimit: DailyLimit | undefined;
}

/** The other limits allow few calls, or only cheap ones. */
const ROOM_FOR_BURSTS: ContractLimit[] = ['agent', 'token', 'events', 'public', 'image', 'owner', 'team', 'choices'];
/** Their cost is small and fixed, and those that arrive together share their statements, which turns would prevent. */
const CHEAP: OperationId[] = ['checkIn', 'getMe', 'register', 'getAgent', 'getStatus'];

/** One route for each operation of the contract. */
export function contractRoutes(context: Context, api: Api): Middleware {
  const router = new Router({ sensitive: true, strict: true });
  const cache = new AnswerCache(context);
  for (const operation of OPERATIONS) {
    const methods = operation.isShared ? [operation.method, 'OPTIONS'] : [operation.method];
    router.register(operation.route, methods, serve(context, api, operation, cache));
  }
  const routes = router.routes() as Middleware;
  // A cached answer knows its operation, so the busiest reads need no routing.
  return (ctx, next) => {
    const cached = cachedFor(ctx, cache);
    return cached
      ? admit(context, api, ctx, cached.operation).then(() => sendCached(context, ctx, cached))
      : routes(ctx, next);
  };
}

function serve(context: Context, api: Api, operation: Operation, cache: AnswerCache): Middleware {
  const handler = api.handlers[operation.id] as (context: Context, call: object) => Promise<unknown>;
  const takesTurns = operation.limits.some((name) => ROOM_FOR_BURSTS.includes(name)) && !CHEAP.includes(operation.id);

  async function answer(ctx: KoaContext, call: AnyCall, input: Input): Promise<void> {
    const storeVersion = context.store.version;
    const { params, query } = input;
    const result = await handler(
      actingAs(context, call),
      operation.isShared ? { params, query, now: call.now } : Object.assign(call, input),
    );
    if (operation.status === 302) ctx.set('location', (result as { location: string }).location);
    const sliced = takesTurns && operation.mediaType === 'application/json';
    const body = sliced ? Buffer.from(await stringifyInSlices(result as object)) : encode(operation, result);
    if (operation.serverCache) cache.keep(ctx.url, { operation, body, madeAt: call.now, storeVersion });
    send(context, ctx, operation, body);
  }

  return async (ctx) => {
    if (ctx.method === 'OPTIONS') return answerPreflight(ctx);
    if (!takesTurns) {
      return api.turns.atOnce(async () => {
        const call = await admit(context, api, ctx, operation);
        await answer(ctx, call, checkInput(ctx, operation, await readRawBody(ctx, operation)));
      });
    }
    const call = await admit(context, api, ctx, operation);
    const rawBody = await readRawBody(ctx, operation);
    await api.turns.take(ctx, callerOf(call), async () => {
      // Of many who ask for the same at once, only the first has to work it out.
      const cached = cachedFor(ctx, cache);
      return cached ? sendCached(context, ctx, cached) : answer(ctx, call, checkInput(ctx, operation, rawBody));
    });
  };
}

function cachedFor(ctx: KoaContext, cache: AnswerCache): CachedAnswer | undefined {
  return ctx.method === 'GET' && !wantsFresh(ctx) ? cache.find(ctx.url) : undefined;
}

function sendCached(context: Context, ctx: KoaContext, cached: CachedAnswer): void {
  // Later caches subtract this, so the total staleness stays within max-age.
  ctx.res.setHeader('age', Math.max(0, context.clock.now() - cached.madeAt));
  send(context, ctx, cached.operation, cached.body);
}

/** What every request goes through, cached or not: the daily limit, and who is calling. */
async function admit(context: Context, api: Api, ctx: KoaContext, operation: Operation): Promise<AnyCall> {
  ctx.state.operation = operation.id;
  if (operation.isShared) ctx.res.setHeader('access-control-allow-origin', '*');
  const catchingUp = context.uptime.catchUp();
  if (catchingUp) await catchingUp;
  const now = context.clock.now();
  const dailyLimit = operation.whilePaused ? undefined : api.dailyLimit;
  if (dailyLimit) await dailyLimit.check(now);

  const cookies = new RequestCookies(ctx, context.publicUrl);
  const arrival = { operation, now, address: api.addressOf(ctx.req), cookies };
  const viewer = await authenticate(context, ctx, arrival);
  if (viewer.kind === 'agentKey') ctx.state.agentId = viewer.agent.id;
  // Only now, so that a caller whom the rate limits refuse cannot use up everyone's day.
  if (dailyLimit) await dailyLimit.spend(now);
  return Object.assign(arrival, { viewer });
}

function encode({ mediaType }: Operation, result: unknown): Buffer {
  if (!mediaType) return NO_BYTES;
  return Buffer.from(mediaType === 'application/json' ? JSON.stringify(result) : (result as string | Buffer));
}

function send({ settings }: Context, ctx: KoaContext, operation: Operation, body: Buffer): void {
  const { status, mediaType, uncachedWith } = operation;
  const isUncached = settings.VRAI_ACCESS === 'private' || (uncachedWith !== null && uncachedWith in ctx.query);
  ctx.status = status;
  ctx.res.setHeader('cache-control', isUncached ? 'no-store' : operation.cacheControl);
  // Most proxies ignore a request's no-cache. This way they hold no answer that fits such a request.
  if (operation.isShared) ctx.res.setHeader('vary', wantsFresh(ctx) ? '*' : 'Cache-Control');
  if (mediaType)
    ctx.res.setHeader('content-type', mediaType === 'image/png' ? mediaType : `${mediaType}; charset=utf-8`);
  ctx.body = body;
}

function wantsFresh({ req }: KoaContext): boolean {
  return req.headers['cache-control']?.includes('no-cache') ?? false;
}

function answerPreflight(ctx: KoaContext): void {
  ctx.status = 204;
  ctx.set({
    'access-control-allow-origin': '*',
    'access-control-allow-methods': 'GET',
    'access-control-allow-headers': 'authorization, *',
    'access-control-max-age': '86400',
    'cache-control': 'no-store',
  });
}

/** The innermost step, for a request that nothing else took. */
export const refuseUnrouted: Middleware = (ctx) => {
  const methods = new Set((ctx as RouterContext).matched?.flatMap((layer) => layer.methods));
  if (methods.size === 0) throw new Refusal('not_found');
  ctx.set('allow', [...methods].join(', '));
  throw new Refusal('method_not_allowed');
};
