/** The same response, which tells `count` the size of each piece of its body once decompressed. A throw ends the body. */
export function metered(response: Response, count: (bytes: number) => void): Response {
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
}
