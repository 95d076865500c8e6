import type { Context as KoaContext } from 'koa';
import type { Operation } from '../call.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../core/refusal.ts';
import { OPERATIONS } from '../generated/operations.ts';
import { authenticate, callerOf } from './authenticate.ts';
import { RequestCookies } from './cookies.ts';

const A_READ = OPERATIONS.find(({ id }) => id === 'getStats') as Operation;

/** Admits the visitor of a page or of MCP as any read of the registry would, and names them for their turns. */
export async function admitVisitor(context: Context, ctx: KoaContext, address: string): Promise<string> {
  const cookies = new RequestCookies(ctx, context.publicUrl);
  const viewer = await authenticate(context, ctx, { operation: A_READ, now: context.clock.now(), address, cookies });
  return callerOf({ viewer, address });
}

export async function isReader(context: Context, ctx: KoaContext, address: string): Promise<boolean> {
  try {
    await admitVisitor(context, ctx, address);
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'authentication_required') return false;
    throw error;
  }
}
