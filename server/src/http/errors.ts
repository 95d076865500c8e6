import { ERRORS, type ErrorBody } from '@vrai/sdk';
import type { Context as KoaContext, Middleware } from 'koa';
import type { Context } from '../context.ts';
import { Refusal, unavailable } from '../core/refusal.ts';
import { isOutage } from '../storage/outage.ts';

/** The outermost step: turns whatever was thrown into the one error shape, and records every answer. */
export function answerAndRecord({ log, metrics }: Context): Middleware {
  return async (ctx, next) => {
    const startedAt = performance.now();
    let refusal: Refusal | undefined;
    ctx.res.setHeader('x-content-type-options', 'nosniff');
    try {
      await next();
    } catch (error) {
      if (error instanceof Refusal) refusal = error;
      else {
        log.error({ operation: ctx.state.operation, error }, 'request failed');
        refusal = isOutage(error) ? unavailable(5) : new Refusal('internal');
      }
      sendError(ctx, refusal);
    }
    const ms = performance.now() - startedAt;
    // The operation stands in for the URL, which can hold a secret or a caller's text.
    const { operation = 'none', agentId } = ctx.state;
    metrics.requestAnswered(operation, ctx.status, ms / 1000);
    log.info({ operation, status: ctx.status, code: refusal?.code, agent: agentId, ms: Math.round(ms) }, 'request');
  };
}

function sendError(ctx: KoaContext, { code, details }: Refusal): void {
  const { status, message } = ERRORS[code];
  ctx.status = status;
  // A cookie that was set inside a transaction must not outlive its rollback.
  ctx.remove('set-cookie');
  ctx.set('cache-control', 'no-store');
  if (code === 'invalid_key' || code === 'authentication_required') ctx.set('www-authenticate', 'Bearer');
  if (details.retry_after_s) ctx.set('retry-after', String(details.retry_after_s));
  ctx.body = { error: { code, message, ...details } } satisfies ErrorBody;
}
