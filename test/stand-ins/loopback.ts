/** What the HTTP stand-ins share: a loopback server on a free port, and ways for it to fail. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/**
 * A status code to answer with; `garbage`, a 200 that is a web page; `oversized`, a 200 of
 * several megabytes; `drop`, a cut connection; `hang`, no answer; `stall`, half an answer.
 */
export type Outage = number | 'garbage' | 'oversized' | 'drop' | 'hang' | 'stall';

export interface Incoming {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string;
}

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

export async function serve(
  answer: (request: Incoming) => Reply | Outage | Promise<Reply | Outage>,
): Promise<Loopback> {
  const server = createServer(async (request, response) => {
    const { method = 'GET', headers } = request;
    const body = await text(request).catch(() => null);
    if (body === null) return;
    send(response, await answer({ method, url: new URL(request.url ?? '/', url), headers, body }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

function send(response: ServerResponse, reply: Reply | Outage): void {
  const asJson = { 'content-type': 'application/json; charset=utf-8' };
  const asHtml = { 'content-type': 'text/html; charset=utf-8' };

  if (typeof reply === 'number') response.writeHead(reply, asHtml).end(`<h1>${reply}</h1>`);
  else if (reply === 'garbage') response.writeHead(200, asHtml).end('<h1>Sign in to Wi-Fi</h1>');
  else if (reply === 'oversized') response.writeHead(200, asJson).end(`"${'x'.repeat(4e6)}"`);
  else if (reply === 'drop') response.destroy();
  else if (reply === 'stall') response.writeHead(200, asJson).write('{');
  else if (reply !== 'hang') {
    const { status = 200, headers, json, body = JSON.stringify(json) } = reply;
    response.writeHead(status, { ...asJson, ...headers }).end(body);
  }
}
