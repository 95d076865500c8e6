import type { Middleware } from 'koa';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { AddressOf } from '../address.ts';
import { parseBody, readBody } from '../body.ts';
import type { LocalClient } from '../local-client.ts';

const PATH = '/mcp';

/** The door of the MCP server: everything that the MCP library leaves to whoever mounts it. */
export function serveMcp(context: Context, via: { localClient: LocalClient; addressOf: AddressOf }): Middleware {
  return async (ctx, next) => {
    if (ctx.path !== PATH) return next();
    ctx.state.operation = 'mcp';
    context.limits.spend(['public'], via.addressOf(ctx.req));
    // Only browsers send an Origin. This keeps other sites' pages away from a server on a private network.
    if ((ctx.req.headers.origin ?? context.publicUrl) !== context.publicUrl) throw new Refusal('forbidden');
    if (ctx.method !== 'POST') {
      ctx.set('allow', 'POST');
      throw new Refusal('method_not_allowed');
    }
    const message = parseBody(await readBody(ctx));

    // Loaded on first use, since the library would slow every start of a server that may never need it.
    const { answerMessage } = await import('./exchange.ts');
    const request = new Request(context.publicUrl + PATH, { method: 'POST', headers: ctx.req.headers as HeadersInit });
    const { status, body } = await answerMessage(request, message, {
      client: via.localClient(ctx.req),
      log: context.log,
    });
    ctx.set('cache-control', 'no-store');
    ctx.body = body;
    ctx.status = status;
  };
}
