/** A running MCP server, built on the official SDK. Its `url` is the endpoint, at /mcp. */
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { type Incoming, type Loopback, serve } from './loopback.ts';

export interface StandInTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: z.ZodObject;
}

export interface McpServerOptions {
  /** Keys of the server's own description to replace. */
  info?: object;
  tools?: StandInTool[];
  /** A header without which it answers 401, and the challenge that it then sends. */
  requires?: { name: string; value: string; challenge?: string };
}

export interface RunningMcpServer extends Loopback {
  requests: Incoming[];
}

const INFO = {
  name: 'harbor-weather',
  title: 'Harbor Weather',
  description: 'Marine weather for ports and coastal waters.',
  version: '2.0.1',
};

const TOOLS: StandInTool[] = [
  {
    name: 'get_forecast',
    title: 'Wind forecast',
    description: 'Forecasts wind and waves at a port for the next days.',
    inputSchema: z.object({ port: z.string() }),
  },
  { name: 'list_storm_warnings', description: 'Lists the storm warnings in force along a coast.' },
];

export async function startMcpServer(options: McpServerOptions = {}): Promise<RunningMcpServer> {
  const { info, tools = TOOLS, requires } = options;
  const handler = createMcpHandler(() => {
    const server = new McpServer({ ...INFO, ...info });
    for (const { name, ...tool } of tools) {
      server.registerTool(name, tool, () => ({ content: [{ type: 'text', text: 'Calm.' }] }));
    }
    return server;
  });

  const requests: Incoming[] = [];
  const { url, close } = await serve(async (request) => {
    requests.push(request);
    const { method, headers, body } = request;
    if (request.url.pathname !== '/mcp') return 404;
    if (requires && headers[requires.name] !== requires.value) {
      return { status: 401, headers: { 'www-authenticate': requires.challenge ?? 'Bearer' }, json: {} };
    }
    const init = { method, headers: headers as Record<string, string>, body: body || undefined };
    const response = await handler.fetch(new Request(request.url, init));
    return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
  });
  return { url: `${url}/mcp`, close, requests };
}
