import {
  createMcpHandler,
  INVALID_REQUEST,
  isJSONRPCRequest,
  isLegacyRequest,
  METHOD_NOT_FOUND,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { errorAnswer, withFixedError } from './fixed-errors.ts';
import { createServer, type ToolContext } from './server.ts';

/** Answers one JSON-RPC message with one JSON body, in whichever revision of the protocol it came. */
export async function answerMessage(
  request: Request,
  message: unknown,
  context: ToolContext,
): Promise<{ status: number; body: object | null }> {
  // A batch would be many calls for the price of one, and a subscription a connection held for news that never comes.
  if (Array.isArray(message)) return { status: 400, body: errorAnswer(null, INVALID_REQUEST) };
  if (isJSONRPCRequest(message) && message.method === 'subscriptions/listen') {
    return { status: 404, body: errorAnswer(message.id, METHOD_NOT_FOUND) };
  }

  const options = { parsedBody: message };
  const response = (await isLegacyRequest(request, message))
    ? await answerLegacy(request, options, context)
    : await createMcpHandler(() => createServer(context), { legacy: 'reject' }).fetch(request, options);
  return { status: response.status, body: response.body && withFixedError(await response.json()) };
}

/** The library's own fallback for the 2025 revisions answers with an event stream, which has nothing to stream here. */
async function answerLegacy(
  request: Request,
  options: { parsedBody: unknown },
  context: ToolContext,
): Promise<Response> {
  const server = createServer(context);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request, options).finally(() => server.close());
}
