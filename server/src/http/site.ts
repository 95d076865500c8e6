import type { Middleware } from 'koa';
import type { Context } from '../context.ts';
import type { LocalClient } from './local-client.ts';
import { serveAssets } from './site-assets.ts';
import { servePages } from './site-pages.ts';

/** Takes every read that no operation took, outside `/api`. */
export function serveSite(context: Context, { localClient }: { localClient: LocalClient }): Middleware {
  const assets = serveAssets();
  const pages = servePages(context, localClient);
  return (ctx, next) => {
    if (!['GET', 'HEAD'].includes(ctx.method) || /^\/api(\/|$)/.test(ctx.path)) return next();
    return ctx.path.startsWith('/assets/') ? assets(ctx, next) : pages(ctx, next);
  };
}
