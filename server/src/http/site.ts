import type { Middleware } from 'koa';
import type { Context } from '../context.ts';
import type { LocalClient } from './local-client.ts';

export function serveSite(_context: Context, _via: { localClient: LocalClient }): Middleware {
  return (_ctx, next) => next();
}
