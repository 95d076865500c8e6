import { refuseIfInvalid, TOO_LARGE } from '../../a2a/error.ts';
import { fromA2A } from '../../a2a/index.ts';
import type { Warn } from '../../a2a/reader.ts';
import type { AgentCard } from '../../generated/schemas.ts';
import { fromMcp } from '../../mcp/from-mcp.ts';
import { formatOf } from '../../rules/card/formats.ts';
import { isRecord } from '../../rules/json.ts';
import { parseUrl } from '../../rules/url.ts';
import { Failure } from '../failure.ts';
import { type JsonFile, readJsonFile } from '../json-file.ts';
import { discover } from './discover.ts';
import { readHeaders, repeatsHeader } from './headers.ts';
import { type FoundServer, importServerJson } from './mcp-server.ts';
import { shrinkToFit } from './shrink.ts';
import { Visit, type VisitOptions } from './visit.ts';

export interface SourceOptions {
  id?: string;
  servedAt?: string;
  header?: string[];
  timeout: number;
  live?: boolean;
}

/** A document, with its address if it was fetched, or a running MCP server. */
export type Source = ({ file: JsonFile; url?: URL } | FoundServer) & { visiting: VisitOptions };

export async function openSource(argument: string, { header, timeout, servedAt }: SourceOptions): Promise<Source> {
  if (servedAt !== undefined) webAddress(servedAt, '--served-at');
  if (argument === '-' && header?.includes('@-')) {
    throw new TypeError('Standard input can hold the card or the headers, not both.');
  }
  const visiting = { headers: await readHeaders(header), timeoutS: timeout };
  if (!/^[a-z][a-z\d+.-]+:\/\/|^[\w.-]+:\d+(?:\/|$)/i.test(argument)) {
    return { file: await readJsonFile(argument), visiting };
  }
  const url = webAddress(argument, 'The address');
  return { ...(await Visit.of(url, visiting, (visit) => discover(visit, url))), visiting };
}

function webAddress(text: string, what: string): URL {
  if (!/^https?:\/\//i.test(text) || !parseUrl(text)) {
    throw new TypeError(`${what} must be a URL that starts with https:// or http://.`);
  }
  const url = new URL(text);
  if (url.username || url.password) {
    throw new TypeError(`${what} must hold no user or password. Give them with --header.`);
  }
  return url;
}

/** The source as a valid, private Agent Card that is small enough to publish. */
export async function convertSource(source: Source, options: SourceOptions, warn: Warn): Promise<AgentCard> {
  const converted = await convert(source, options, warn);
  if (repeatsHeader(JSON.stringify(converted), source.visiting.headers)) {
    throw new Failure('invalid_card', 'The card would repeat the value of a --header, so it is not made.');
  }
  const card = shrinkToFit({ ...converted, id: options.id ?? converted.id }, warn);
  refuseIfInvalid(card, warn);
  return card;
}

async function convert(source: Source, { servedAt }: SourceOptions, warn: Warn): Promise<AgentCard> {
  if ('server' in source)
    return fromMcp(source.server, [{ url: servedAt ?? source.url.href, auth: source.auth }], warn);
  const { file, url, visiting } = source;
  if (isRecord(file.value) && formatOf(file.value)?.kind === 'mcp-server') {
    return importServerJson(file.value, { ...visiting, servedAt, from: url }, warn);
  }
  const { card, warnings } = fromA2A(file.value, { baseUrl: servedAt ?? url?.href });
  // The size is dealt with next.
  for (const warning of warnings) if (!warning.startsWith(TOO_LARGE)) warn(warning);
  return card;
}
