import type { IncomingMessage, RequestListener } from 'node:http';
import { Socket } from 'node:net';
import { Vrai } from '@vrai/sdk';
import type { AddressOf } from './address.ts';

/** An SDK client whose reads go through this server's own request path, as the visitor and counted against them. */
export type LocalClient = (visitor: IncomingMessage) => Vrai;

/** Whether a request came from a local client, and so over no connection. */
export function isLocal(request: IncomingMessage): boolean {
  return !(request.socket instanceof Socket);
}

/** For rendered pages and MCP tools, so that they can show nothing that the API would not. */
export function createLocalClient(
  publicUrl: string,
  addressOf: AddressOf,
  listener: () => RequestListener,
): LocalClient {
  return (visitor) =>
    new Vrai({
      baseUrl: publicUrl,
      maxRetries: 0,
      fetch: async (request) => {
        if (request.method !== 'GET') throw new TypeError('The local client only reads.');
        const { default: inject } = await import('light-my-request');
        const url = request.url.slice(publicUrl.length);
        const { rawPayload, statusCode, headers } = await inject(listener(), {
          url,
          headers: { ...Object.fromEntries(request.headers), ...credentialsOf(visitor) },
          remoteAddress: addressOf(visitor),
        });
        return new Response(new Uint8Array(rawPayload), { status: statusCode, headers: headers as HeadersInit });
      },
    });
}

export function credentialsOf({ headers: { authorization, cookie } }: IncomingMessage): Record<string, string> {
  return { ...(authorization && { authorization }), ...(cookie && { cookie }) };
}
