import type { Middleware } from 'koa';
import type { Context } from '../context.ts';
import type { AddressOf } from './address.ts';
import type { LocalClient } from './local-client.ts';
import { serveAssets } from './site-assets.ts';
import { serveFiles } from './site-files.ts';
import { servePages } from './site-pages.ts';
import { isApiPath } from './tidy-address.ts';
import type { Turns } from './turns.ts';

/** Programs probe these, as MCP clients do for a sign-in, and need a 404 that is no page. */
const isForPrograms = (path: string): boolean => isApiPath(path) || /^\/\.well-known\/|\.tgz$/.test(path);

/** Takes every read that no operation took, outside `/api`. */
export function serveSite(
  context: Context,
  via: { localClient: LocalClient; addressOf: AddressOf; turns: Turns },
): Middleware {
  const assets = serveAssets(context.settings.VRAI_ACCESS);
  const files = serveFiles(context.settings.VRAI_ACCESS);
  const pages = servePages(context, via.localClient, via.addressOf);
  return (ctx, next) => {
    if (!['GET', 'HEAD'].includes(ctx.method)) return next();
    if (ctx.path.startsWith('/assets/')) return assets(ctx, next);
    return files(ctx, () =>
      isForPrograms(ctx.path) ? next() : via.turns.take(ctx, via.addressOf(ctx.req), () => pages(ctx, next)),
    );
  };
}
