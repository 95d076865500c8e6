import {
  Client,
  type FetchLike,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Tool,
  type Transport,
} from '@modelcontextprotocol/client';
import { version } from '../../package.json';
import type { RunningServer } from './from-mcp.ts';

/** The server made the handshake, and then gave no valid list of tools. */
export class ToolListError extends Error {}

/** Asks a running MCP server what it is and which tools it has. No tool is called. */
export async function readServer(url: URL, fetch: FetchLike, signal: AbortSignal): Promise<RunningServer> {
  try {
    return await readOver(new StreamableHTTPClientTransport(url, { fetch }), 'auto', signal);
  } catch (error) {
    if (error instanceof ToolListError) throw error;
    // The protocol's way to find a server that has only the older transport.
    return readOver(new SSEClientTransport(url, { fetch }), 'legacy', signal);
  }
}

async function readOver(transport: Transport, mode: 'auto' | 'legacy', signal: AbortSignal): Promise<RunningServer> {
  signal.throwIfAborted();
  // The caller's limits on time and size end a list of pages that never does.
  const client = new Client({ name: 'vrai', version }, { versionNegotiation: { mode }, listMaxPages: 0 });
  const close = (): Promise<void> => transport.close();
  signal.addEventListener('abort', close);
  try {
    await client.connect(transport, { signal });
    const tools = client.getServerCapabilities()?.tools ? await listTools(client, signal) : [];
    return { info: client.getServerVersion() ?? {}, instructions: client.getInstructions(), tools };
  } finally {
    signal.removeEventListener('abort', close);
    await close();
  }
}

async function listTools(client: Client, signal: AbortSignal): Promise<Tool[]> {
  try {
    return (await client.listTools(undefined, { signal })).tools;
  } catch (cause) {
    throw new ToolListError('The list of tools could not be read.', { cause });
  }
}
