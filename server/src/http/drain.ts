import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';

const SWEEP_EVERY_MS = 50;

/**
 * Gives a function that stops listening, and closes each connection once no request is under way on it. Node's own
 * `closeIdleConnections` spares those that have sent nothing, or half of their headers.
 */
export function drainable(http: Server): () => Promise<void> {
  const connections = new Map<Socket, { requests: number }>();
  http.on('connection', (socket) => {
    connections.set(socket, { requests: 0 });
    socket.on('close', () => connections.delete(socket));
  });
  http.on('request', ({ socket }, response) => {
    const connection = connections.get(socket);
    if (!connection) return;
    connection.requests++;
    response.on('close', () => connection.requests--);
  });

  return async () => {
    const sweeper = setInterval(() => {
      for (const [socket, { requests }] of connections) if (requests === 0) socket.destroy();
    }, SWEEP_EVERY_MS);
    await once(http.close(), 'close');
    clearInterval(sweeper);
  };
}
