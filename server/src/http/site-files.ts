import { readFileSync } from 'node:fs';
import type { Middleware } from 'koa';
import { packagePath, VERSION } from '../core/package.ts';

const SDK_PACKAGE = `/vrai-sdk-${VERSION}.tgz`;

interface SiteFile {
  type: string;
  read(): Buffer | string;
}

function packaged(type: string, path: string): SiteFile {
  let bytes: Buffer | undefined;
  return { type, read: () => (bytes ??= readFileSync(packagePath(path))) };
}

/** Files that tools ask for by name. They say nothing of any agent, so a private registry gives them to anyone too. */
export function serveFiles(access: 'public' | 'private'): Middleware {
  const icon = packaged('image/png', 'server/assets/monograms/v.png');
  const files = new Map<string, SiteFile>([
    [SDK_PACKAGE, packaged('application/gzip', `server/site/dist/browser${SDK_PACKAGE}`)],
    ['/favicon.ico', icon],
    ['/apple-touch-icon.png', icon],
    ['/robots.txt', { type: 'text', read: () => `User-agent: *\n${access === 'private' ? 'Disallow' : 'Allow'}: /\n` }],
  ]);
  return (ctx, next) => {
    const file = files.get(ctx.path);
    if (!file) return next();
    ctx.state.operation = 'asset';
    ctx.body = file.read();
    ctx.type = file.type;
    ctx.set('cache-control', 'no-cache');
  };
}
