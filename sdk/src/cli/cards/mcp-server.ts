import type { Warn } from '../../a2a/reader.ts';
import type { Auth } from '../../a2a/security.ts';
import type { AgentCard } from '../../generated/schemas.ts';
import { fromMcp, type RunningServer } from '../../mcp/from-mcp.ts';
import { authOfHeaders, readServerJson } from '../../mcp/server-json.ts';
import { containsCredential } from '../../rules/card/credential-text.ts';
import type { JsonRecord } from '../../rules/json.ts';
import { Failure } from '../failure.ts';
import { shown, Visit, type VisitOptions } from './visit.ts';

export interface FoundServer {
  server: RunningServer;
  url: URL;
  auth: Auth;
}

/** Why an address gave nothing. `auth` is set if it asked for credentials. */
export interface Miss {
  miss: string;
  status?: number;
  auth?: Auth;
}

/** Says what an answer's status means, in our own words: a server's may repeat a header. */
export function missOf(response: Response): Miss {
  const { status, headers } = response;
  const miss = `answered ${status}`;
  if (status !== 401 && status !== 403) return { miss, status };
  return { miss, status, auth: headers.get('www-authenticate')?.includes('resource_metadata') ? 'oauth' : 'custom' };
}

export async function visitServer(visit: Visit, url: URL): Promise<FoundServer | Miss> {
  // The client is large, and only this needs it.
  const { readServer, ToolListError } = await import('../../mcp/read-server.ts');
  let miss: Miss = { miss: 'did not answer as an MCP server' };
  const fetch = async (address: string | URL, init?: RequestInit): Promise<Response> => {
    const response = await visit.fetch(address, init).catch((error) => {
      if (error instanceof Failure) miss = { miss: 'could not be reached' };
      throw error;
    });
    if (!response.ok && !miss.auth && (init?.method === 'POST' || missOf(response).auth)) miss = missOf(response);
    return response;
  };
  const server = await readServer(url, fetch, visit.signal).catch((error) => {
    if (error instanceof ToolListError) miss = { ...miss, miss: 'is an MCP server, but gave no valid list of tools' };
  });
  return server ? { server, url, auth: await authOf(visit, url) } : miss;
}

/** A server that was read with a secret counts as protected. What it tells a stranger shows whether by OAuth. */
async function authOf(visit: Visit, url: URL): Promise<Auth> {
  if (containsCredential(url.href)) return 'apiKey';
  const auth = authOfHeaders(visit.headerNamesFor(url));
  if (auth !== 'custom') return auth;
  const ping = { jsonrpc: '2.0', id: 0, method: 'ping' };
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(ping) };
  return missOf(await visit.fetch(url, request, { anonymous: true })).auth ?? auth;
}

interface ServerJsonOptions extends VisitOptions {
  servedAt?: string;
  /** Where the file was fetched, if it was. */
  from?: URL;
}

/** A `server.json` lists no tools, so its first remote is asked for them. */
export async function importServerJson(value: JsonRecord, options: ServerJsonOptions, warn: Warn): Promise<AgentCard> {
  const notes: string[] = [];
  const { info, remotes: listed } = readServerJson(value, (note) => notes.push(note));
  const [first, ...others] = options.servedAt ? [{ url: options.servedAt, auth: listed[0]?.auth ?? 'none' }] : listed;
  if (!first) {
    const cause = 'This MCP server.json has no usable address in "remotes", and a package cannot be called by others.';
    throw new Failure('no_mcp_endpoint', [cause, ...notes, 'Say where it runs with --served-at.'].join(' '));
  }
  notes.forEach(warn);

  const url = new URL(first.url);
  const found = await Visit.of(options.from ?? url, options, (visit) => visitServer(visit, url)).catch(
    (error): Miss => {
      if (!(error instanceof Failure)) throw error;
      return { miss: `failed: ${error.message.replace(/\.$/, '')}` };
    },
  );
  if ('miss' in found) warn(`tools: not read, as ${shown(url)} ${found.miss}.${found.auth ? ' Add --header.' : ''}`);
  const auth = first.auth === 'none' || found.auth === 'oauth' ? (found.auth ?? 'none') : first.auth;
  const running = 'server' in found ? found.server : { info: {}, tools: [] };
  const remotes = [{ ...first, auth }, ...others.map((one) => (one.auth === 'none' ? { ...one, auth } : one))];
  return fromMcp({ ...running, info: { ...running.info, ...info } }, remotes, warn);
}
