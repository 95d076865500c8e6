import type { Middleware } from 'koa';

const HEALTH_CHECKS = ['/healthz', '/readyz'];

export const isApiPath = (path: string): boolean => /^\/api(\/|$)/.test(path);

/** Programs call the API, so it is exact. All else is typed and pasted by people, and has one spelling from here on. */
export const tidyAddress: Middleware = (ctx, next) => {
  // An asset's name holds a hash in mixed case.
  if (isApiPath(ctx.path) || ctx.path.startsWith('/assets/')) return next();
  const path = ctx.path
    .toLowerCase()
    .replace(/\/+/g, '/')
    .replace(/(?<=.)\/$/, '')
    .replace(/^\/a\/(?:@|%40)/, '/a/');
  // A proxy's rules for the API go by its exact path, so no other spelling may lead there.
  if (path !== ctx.path && !isApiPath(path)) ctx.path = path;
  // HAProxy checks health with this method unless it is told another.
  if (ctx.method === 'OPTIONS' && HEALTH_CHECKS.includes(path)) ctx.method = 'GET';
  return next();
};
