import { readAddress } from './address.ts';
import { compact, type Reader } from './reader.ts';
import type { A2AInterface } from './types.ts';
import { nearestVersion } from './version.ts';

export const DEFAULT_BINDING = 'JSONRPC';

/** The standard binding that a name means, however it is spelled. */
export function standardBinding(name: string): string | undefined {
  const letters = name
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z]/g, '');
  if (letters === 'REST' || letters === 'HTTPJSON') return 'HTTP+JSON';
  return letters === 'JSONRPC' || letters === 'GRPC' ? letters : undefined;
}

/** Whether a protocol version is from before 1.0, which renamed the methods. */
export function isLegacy(protocolVersion: string): boolean {
  return protocolVersion.startsWith('0.');
}

/**
 * A card's usable addresses, preferred first. The shape decides how they are read, because
 * published cards often state a version that they do not follow.
 */
export function readInterfaces(source: Reader, baseUrl?: string): A2AInterface[] {
  const listed = source.children(source.keyOr('supportedInterfaces', 'interfaces'), 'url');
  const stated = statedVersion(source, listed.length > 0);
  const read = (entry: Reader, bindingKey: string, assumed: string): A2AInterface[] => {
    const protocolBinding = readBinding(entry, bindingKey, entry === source);
    const url = readAddress(entry, protocolBinding, baseUrl);
    if (!url) return [];
    const version = (entry === source ? undefined : readVersion(entry)) ?? stated;
    if (!version) entry.warn('protocolVersion', `missing, so ${assumed} is assumed.`);
    return [compact({ url, protocolBinding, protocolVersion: version ?? assumed, tenant: entry.text('tenant') })];
  };

  const all = [
    ...listed.flatMap((one) => read(one, 'protocolBinding', '1.0')),
    ...read(source, 'preferredTransport', '0.3'),
    ...source.children('additionalInterfaces', 'url').flatMap((one) => read(one, 'transport', '0.3')),
  ];
  // A 0.3 card is meant to repeat its main address among the additional ones.
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

function statedVersion(source: Reader, hasCurrentShape: boolean): string | undefined {
  const version = readVersion(source);
  if (!version || hasCurrentShape || isLegacy(version)) return version;
  source.warn('protocolVersion', 'the card has no supportedInterfaces, as those of 1.0 do, so 0.3 is assumed.');
  return '0.3';
}

/** A2A 1.0 names protocol versions without their patch number. */
function readVersion(entry: Reader): string | undefined {
  const given = entry.text('protocolVersion');
  const version = given && nearestVersion(given)?.split('.', 2).join('.');
  if (given && !version) entry.warn('protocolVersion', 'left out, as it is not a version.');
  return version;
}

function readBinding(entry: Reader, standardKey: string, hasDefault: boolean): string {
  const key = entry.keyOr(standardKey, 'protocolBinding', 'transport');
  const name = entry.text(key);
  if (!name) {
    if (!hasDefault) entry.warn(key, `missing, so ${DEFAULT_BINDING} is assumed.`);
    return DEFAULT_BINDING;
  }
  const binding = standardBinding(name) ?? name;
  if (binding !== name) entry.warn(key, `read as ${binding}.`);
  return binding;
}
