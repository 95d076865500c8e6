/**
 * A company's proxy, on loopback. It asks for a password, and connects only to the hosts that it is given.
 *
 *   const proxy = await startProxy({ 'x.test:443': x.oembedUrl }, certificate);  // HTTPS_PROXY is proxy.url
 *   proxy.requests;                                                              // ['CONNECT x.test:443']
 *
 * With a certificate, a tunnel to port 443 ends in TLS, as if the stand-in behind it spoke that.
 */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { TLSSocket } from 'node:tls';

const LOGIN = `Basic ${btoa('staff:pass/word')}`;

export async function startProxy(hosts, certificate = undefined) {
  const [requests, sockets] = [[], new Set()];
  const tls = certificate && {
    isServer: true,
    key: readFileSync(certificate.key),
    cert: readFileSync(certificate.cert),
  };

  /** Gives the place to connect to, or the status to refuse with. */
  function admit({ method, url, headers }, authority) {
    requests.push(`${method} ${url}`);
    if (headers['proxy-authorization'] !== LOGIN) return 407;
    return hosts[authority] ? { host: '127.0.0.1', port: new URL(hosts[authority]).port } : 403;
  }

  const server = createServer((request, response) => {
    const { hostname, port, pathname, search } = new URL(request.url);
    const place = admit(request, `${hostname}:${port || 80}`);
    if (typeof place === 'number') return response.writeHead(place).end();
    const { method, headers } = request;
    request.pipe(
      forward({ ...place, method, headers, path: pathname + search }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ).on('error', () => response.destroy()),
    );
  });
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  server.on('connect', (request, socket) => {
    const place = admit(request, request.url);
    if (typeof place === 'number') return socket.end(`HTTP/1.1 ${place} Refused\r\n\r\n`);
    socket.write('HTTP/1.1 200 Connected\r\n\r\n');
    const [near, far] = [request.url.endsWith(':443') ? new TLSSocket(socket, tls) : socket, connect(place)];
    for (const end of [near, far]) sockets.add(end.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://staff:pass%2Fword@127.0.0.1:${server.address().port}`,
    requests,
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
