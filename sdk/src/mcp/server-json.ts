import { compact, Reader, type Warn } from '../a2a/reader.ts';
import type { Auth } from '../a2a/security.ts';
import { addressFault } from '../rules/card/address.ts';
import { isRecord, type JsonRecord } from '../rules/json.ts';
import type { Remote } from './from-mcp.ts';

const VARIABLE = /\{([^{}]*)\}/g;

/** What an MCP registry's `server.json` says of a server. It lists no tools. */
export function readServerJson(value: JsonRecord, warn: Warn): { info: JsonRecord; remotes: Remote[] } {
  // A registry's API wraps the file in an entry of its own.
  const source = new Reader(isRecord(value.server) ? value.server : value, warn);
  const info = compact({
    name: source.text('name'),
    title: source.text('title'),
    description: source.text('description'),
    version: source.raw('version') ?? source.child('versionDetail').raw('version'),
    websiteUrl: source.text('websiteUrl'),
  });
  return { info, remotes: source.children('remotes', 'url').flatMap(readRemote) };
}

function readRemote(remote: Reader): Remote[] {
  const variables = remote.child('variables');
  const given = remote.text('url') ?? '';
  const url = given.replace(VARIABLE, (gap, name: string) => variables.child(name).text('default') ?? gap);
  const fault = url.includes('{') ? 'It has a variable without a default.' : addressFault(url, 'mcp');
  if (fault) {
    remote.warn('url', `left out. ${fault}`);
    return [];
  }
  if (url !== given) remote.warn('url', 'its variables are given their defaults.');
  const headers = remote.children('headers', 'name').map((header) => ({ header, name: header.text('name') ?? '' }));
  const asked = headers.filter(({ header, name }) => {
    const isCredential = header.flag('isSecret') ?? /authorization|key|token/i.test(name);
    return isCredential && header.flag('isRequired') !== false;
  });
  return [{ url, auth: authOfHeaders(asked.map(({ name }) => name)) }];
}

/** The auth type of a server whose callers send these headers. */
export function authOfHeaders(names: string[]): Auth {
  if (names.length === 0) return 'none';
  return names.length > 1 || names[0]?.toLowerCase() === 'authorization' ? 'custom' : 'apiKey';
}
