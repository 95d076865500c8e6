import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { DAY_S } from '@vrai/sdk';
import type { Middleware } from 'koa';
import { packagePath } from '../core/package.ts';

const SUFFIXES: Record<string, string> = { br: '.br', gzip: '.gz', identity: '' };

/** They are few and small. From memory, no request opens a file, and a rebuild cannot take one away. */
function readAssets(): Map<string, Buffer> {
  const folder = packagePath('server/site/dist/browser/assets');
  return new Map(readdirSync(folder).map((name) => [`/assets/${name}`, readFileSync(join(folder, name))]));
}

/** An asset's name holds a hash of its content, so it can be cached for good. */
export function serveAssets(access: 'public' | 'private'): Middleware {
  let loaded: Map<string, Buffer> | undefined;
  return (ctx, next) => {
    ctx.state.operation = 'asset';
    loaded ??= readAssets();
    const assets = loaded;
    if (!assets.has(ctx.path)) return next();

    const offered = Object.keys(SUFFIXES).filter((encoding) => assets.has(ctx.path + SUFFIXES[encoding]));
    const encoding = offered.find((name) => ctx.acceptsEncodings(name)) ?? 'identity';
    ctx.type = extname(ctx.path);
    ctx.set({ 'cache-control': `${access},max-age=${365 * DAY_S},immutable`, vary: 'Accept-Encoding' });
    if (encoding !== 'identity') ctx.set('content-encoding', encoding);
    ctx.body = assets.get(ctx.path + SUFFIXES[encoding]);
  };
}
