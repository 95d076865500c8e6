import { type CallToolResult, Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { version } from '../package.json';
import type { Agent } from './agent/agent.ts';
import { JOB_TOKEN_LIFETIME_S } from './rules/protocol.ts';
import type { Wanted } from './trust/choose.ts';
import type { Adapter, HireOptions, Work } from './work/attempt.ts';
import { type Hired, hire } from './work/hire.ts';

export type { HireOptions, Work } from './work/attempt.ts';
export { type Hired, NobodyHiredError, type PassedOver } from './work/hire.ts';

/** The job's own timeout ends a call. The client's default, a minute, would come first. */
class PatientClient extends Client {
  override callTool(...[request, options]: Parameters<Client['callTool']>): ReturnType<Client['callTool']> {
    return super.callTool(request, { timeout: JOB_TOKEN_LIFETIME_S * 1000, ...options });
  }
}

const adapter: Adapter<Client> = {
  protocol: 'mcp',
  async connect(_card, { url }, fetch) {
    const client = new PatientClient({ name: 'vrai', version }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
    return client;
  },
  progressOf(answer) {
    const { content, isError } = (answer ?? {}) as Partial<CallToolResult>;
    return content && (isError ? 'failure' : 'result');
  },
  async close(client) {
    const transport = client.transport as StreamableHTTPClientTransport | undefined;
    await transport?.terminateSession().finally(() => client.close());
  },
};

/** Finds the best live MCP server for a request, and does the work with the official client under a job's token. */
export function hireMcp<Result>(
  caller: Agent,
  wanted: string | Wanted,
  work: Work<Client, Result>,
  options: HireOptions = {},
): Promise<Hired<Result>> {
  return hire(wanted, { ...options, caller, adapter, work });
}
