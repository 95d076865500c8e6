import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { version } from '../package.json';
import type { Agent } from './agent/agent.ts';
import type { Wanted } from './trust/choose.ts';
import type { Adapter, HireOptions, Work } from './work/attempt.ts';
import { type Hired, hire } from './work/hire.ts';

export type { HireOptions, Work } from './work/attempt.ts';
export { type Hired, NobodyHiredError, type PassedOver } from './work/hire.ts';

const adapter: Adapter<Client> = {
  protocol: 'mcp',
  async connect(_card, { url }, fetch) {
    const client = new Client({ name: 'vrai', version }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
    return client;
  },
  close: (client) => client.close(),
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
