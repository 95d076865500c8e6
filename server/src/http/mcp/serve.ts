import type { Middleware } from 'koa';
import type { Context } from '../../context.ts';
import { Refusal } from '../../core/refusal.ts';
import type { AddressOf } from '../address.ts';
import { parseBody, readBody } from '../body.ts';
import type { LocalClient } from '../local-client.ts';
import { admitVisitor } from '../readers.ts';
import type { Turns } from '../turns.ts';

const PATH = '/mcp';

/** The door of the MCP server: everything that the MCP library leaves to whoever mounts it. */
export function serveMcp(
  context: Context,
  via: { localClient: LocalClient; addressOf: AddressOf; turns: Turns },
): Middleware {
  return async (ctx, next) => {
    if (ctx.path !== PATH) return next();
    ctx.state.operation = 'mcp';
    // A person who opens the address in a browser is shown what it is for.
    if (ctx.method === 'GET' && ctx.accepts('json', 'html') === 'html') return ctx.redirect('/docs/trust#mcp');
    const caller = await admitVisitor(context, ctx, via.addressOf(ctx.req));
    // Only browsers send an Origin. This keeps other sites' pages away from a server on a private network.
    if ((ctx.req.headers.origin ?? context.publicUrl) !== context.publicUrl) throw new Refusal('forbidden');
    if (ctx.method !== 'POST') {
      ctx.set('allow', 'POST');
      throw new Refusal('method_not_allowed');
    }
    const bytes = await readBody(ctx);

    // Loaded on first use, since the library would slow every start of a server that may never need it.
    const { answerMessage } = await import('./exchange.ts');
    // The library wants clients to accept event streams too, though every answer here is JSON.
    const headers = {
      ...ctx.req.headers,
      ...(ctx.accepts('json') && { accept: 'application/json, text/event-stream' }),
    };
    const request = new Request(context.publicUrl + PATH, { method: 'POST', headers: headers as HeadersInit });
    await via.turns.take(ctx, caller, async () => {
      const tools = { client: via.localClient(ctx.req), log: context.log };
      const { status, body } = await answerMessage(request, parseBody(bytes), tools);
      ctx.set('cache-control', 'no-store');
      if (body) ctx.type = 'json';
      ctx.body = body && Buffer.from(JSON.stringify(body));
      ctx.status = status;
    });
  };
}
