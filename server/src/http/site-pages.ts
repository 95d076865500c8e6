import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Vrai } from '@vrai/sdk';
import helmet from 'helmet';
import type { Middleware } from 'koa';
import type { Context } from '../context.ts';
import { packagePath } from '../core/package.ts';
import type { AddressOf } from './address.ts';
import { credentialsOf, type LocalClient } from './local-client.ts';
import { isReader } from './readers.ts';

/** All that the server knows of the site: what the build of server/site/render.tsx exports. */
interface Renderer {
  renderPage(visit: { api: Vrai; path: string; query: URLSearchParams; now: number; mayRead: boolean }): Promise<{
    status: number;
    headers: Record<string, string>;
    html: string;
    error?: unknown;
  }>;
}

const compress = promisify(gzip);

const POLICY = {
  'default-src': ["'none'"],
  'script-src': ["'self'"],
  'style-src': ["'self'"],
  'font-src': ["'self'"],
  'connect-src': ["'self'"],
  // Wallets announce their icons as data URIs.
  'img-src': ["'self'", 'data:'],
  'form-action': ["'self'"],
  'base-uri': ["'none'"],
  'frame-ancestors': ["'none'"],
};

export function servePages(context: Context, localClient: LocalClient, addressOf: AddressOf): Middleware {
  const { publicUrl, clock, log, settings } = context;
  const isPrivate = settings.VRAI_ACCESS === 'private';
  const protect = promisify(
    helmet({
      contentSecurityPolicy: { useDefaults: false, directives: POLICY },
      // A wallet that signs in a pop-up has to reach the page that opened it.
      crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
      referrerPolicy: { policy: 'same-origin' },
      strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
      xFrameOptions: { action: 'deny' },
    }),
  );
  let renderer: Renderer | undefined;

  return async (ctx) => {
    ctx.state.operation = 'page';
    // Loaded by the first visitor, so that it costs the start nothing.
    renderer ??= (await import(pathToFileURL(packagePath('server/site/dist/server/render.js')).href)) as Renderer;
    const { status, headers, html, error } = await renderer.renderPage({
      api: localClient(ctx.req),
      path: ctx.path,
      query: new URLSearchParams(ctx.querystring),
      now: clock.now(),
      mayRead: !isPrivate || (await isReader(context, ctx, addressOf(ctx.req))),
    });
    if (error) log.error({ operation: 'page', error }, 'page failed');

    await protect(ctx.req, ctx.res);
    ctx.status = status;
    ctx.type = 'html';
    ctx.set({ ...headers, vary: 'Accept-Encoding' });
    // Its reads were made as this visitor.
    if (isPrivate || Object.keys(credentialsOf(ctx.req)).length > 0) ctx.set('cache-control', 'no-store');
    const compressed = ctx.acceptsEncodings('gzip') === 'gzip';
    if (compressed) ctx.set('content-encoding', 'gzip');
    ctx.body = compressed ? await compress(html) : Buffer.from(html);
  };
}
