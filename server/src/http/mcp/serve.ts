import type { Middleware } from 'koa';
import type { Context } from '../../context.ts';
import type { AddressOf } from '../address.ts';
import type { LocalClient } from '../local-client.ts';

export function serveMcp(_context: Context, _via: { localClient: LocalClient; addressOf: AddressOf }): Middleware {
  return (_ctx, next) => next();
}
