import { DAY_S } from '@vrai/sdk';
import type { Middleware } from 'koa';
import sirv, { type RequestHandler } from 'sirv';
import { packagePath } from '../core/package.ts';

/** An asset's name holds a hash of its content, so it can be cached for good. */
export function serveAssets(): Middleware {
  let send: RequestHandler | undefined;
  return async (ctx, next) => {
    ctx.state.operation = 'asset';
    send ??= sirv(packagePath('server/site/dist/browser'), {
      brotli: true,
      gzip: true,
      extensions: [],
      immutable: true,
      maxAge: 365 * DAY_S,
    });
    // sirv throws on a backwards range after it has sent the headers, and no asset is large enough to need ranges.
    ctx.req.headers.range = undefined;
    let found = true;
    send(ctx.req, ctx.res, () => {
      found = false;
    });
    if (found) ctx.respond = false;
    else await next();
  };
}
