import type { Middleware } from 'koa';
import type { Context } from '../context.ts';
import type { AddressOf } from './address.ts';
import type { LocalClient } from './local-client.ts';
import { serveAssets } from './site-assets.ts';
import { servePages } from './site-pages.ts';
import type { Turns } from './turns.ts';

/** Takes every read that no operation took, outside `/api`. */
export function serveSite(
  context: Context,
  via: { localClient: LocalClient; addressOf: AddressOf; turns: Turns },
): Middleware {
  const assets = serveAssets(context.settings.VRAI_ACCESS);
  const pages = servePages(context, via.localClient, via.addressOf);
  return (ctx, next) => {
    if (!['GET', 'HEAD'].includes(ctx.method) || /^\/api(\/|$)/.test(ctx.path)) return next();
    if (ctx.path.startsWith('/assets/')) return assets(ctx, next);
    return via.turns.take(ctx, via.addressOf(ctx.req), () => pages(ctx, next));
  };
}
