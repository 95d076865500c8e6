import { addressFault } from '../rules/card/address.ts';
import { compact, type Reader } from './reader.ts';
import type { A2AInterface } from './types.ts';

export const DEFAULT_BINDING = 'JSONRPC';

/** The standard binding that a name means, however it is spelled. */
export function standardBinding(name: string): string | undefined {
  const letters = name.toUpperCase().replace(/[^A-Z]/g, '');
  if (letters === 'REST' || letters === 'HTTPJSON') return 'HTTP+JSON';
  return letters === 'JSONRPC' || letters === 'GRPC' ? letters : undefined;
}

/**
 * A card's usable addresses, preferred first. The shape decides how they are read, because
 * published cards often state a version that they do not follow.
 */
export function readInterfaces(source: Reader, baseUrl?: string): A2AInterface[] {
  const stated = source.text('protocolVersion');
  const read = (entry: Reader, bindingKey: string, assumed: string): A2AInterface[] => {
    const url = readAddress(entry, baseUrl);
    if (!url) return [];
    const name = entry.text(bindingKey) ?? entry.text('transport') ?? DEFAULT_BINDING;
    const version = entry.text('protocolVersion') ?? stated;
    if (!version) entry.warn('protocolVersion', `missing, so ${assumed} is assumed.`);
    return [
      compact({
        url,
        protocolBinding: standardBinding(name) ?? name,
        // A2A 1.0 names protocol versions without their patch number.
        protocolVersion: (version ?? assumed).replace(/^(\d+\.\d+)\.\d+$/, '$1'),
        tenant: entry.text('tenant'),
      }),
    ];
  };

  const all = [
    ...source.children('supportedInterfaces').flatMap((one) => read(one, 'protocolBinding', '1.0')),
    ...read(source, 'preferredTransport', '0.3'),
    ...source.children('additionalInterfaces').flatMap((one) => read(one, 'transport', '0.3')),
  ];
  // A 0.3 card is meant to repeat its main address among the additional ones.
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

function readAddress(entry: Reader, baseUrl: string | undefined): string | undefined {
  const given = entry.text('url');
  if (!given) return undefined;
  const isRelative = !given.includes(':');
  const resolves = isRelative && URL.canParse(given, baseUrl);
  const url = resolves ? new URL(given, baseUrl).href : given;
  const fault = addressFault(url, 'a2a');
  if (!fault) return url;
  const hint = isRelative ? ' To resolve a relative address, give --served-at, or baseUrl in the SDK.' : '';
  entry.warn('url', `left out. ${fault}${hint}`);
  return undefined;
}
