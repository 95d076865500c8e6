import { subscribe } from 'node:diagnostics_channel';
import { checkAnswer } from './conformance.ts';

/** The ports of the Vrai servers in this process. Every answer from one is checked, whoever asked: SDK, curl or browser. */
export const watchedPorts = new Set<number>();

subscribe('http.server.request.start', ({ request, response, socket }) => {
  if (!watchedPorts.has(socket.localPort)) return;
  const { method, url } = request;
  const end = response.end.bind(response);
  response.end = (body, ...rest) => {
    // Koa writes no body for a client that has left.
    if (!socket.writable) return end(body, ...rest);
    checkAnswer({ method, url, status: response.statusCode, headers: response.getHeaders(), body: body ?? '' });
    return end(body, ...rest);
  };
});
