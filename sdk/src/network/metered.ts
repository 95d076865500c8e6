/** The same response, which tells `count` of each piece of its body once decompressed. A throw ends the body. */
export function metered(response: Response, count: (bytes: { piece: number; total: number }) => void): Response {
  let total = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      total += chunk.length;
      count({ piece: chunk.length, total });
      stream.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
}
