import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type Socket } from 'node:net';
import { urlToHttpOptions } from 'node:url';

/** Asks a proxy for a connection to a name or an address. */
export async function openTunnel(
  proxy: URL,
  host: string,
  port: string | number,
  signal: AbortSignal,
): Promise<Socket> {
  const { auth, ...address } = urlToHttpOptions(proxy);
  const path = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
  const request = (proxy.protocol === 'https:' ? https : http).request({
    ...address,
    method: 'CONNECT',
    path,
    headers: { host: path, ...(auth && { 'proxy-authorization': `Basic ${Buffer.from(auth).toString('base64')}` }) },
    // Node would expect the proxy's certificate to be for the Host header.
    servername: isIP(address.hostname ?? '') ? '' : proxy.hostname,
    agent: false,
    signal,
  });
  const [{ statusCode }, socket] = (await once(request.end(), 'connect')) as [IncomingMessage, Socket];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new Error(`The proxy answered ${statusCode}`);
}
