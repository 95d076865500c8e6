import ipaddr from 'ipaddr.js';
import { parseUrl } from '../rules/url.ts';

export type Proxies = Partial<Record<'HTTPS_PROXY' | 'HTTP_PROXY' | 'NO_PROXY', string>>;

const THIS_MACHINE = ['localhost', '127.0.0.0/8', '::1'];

/** As for curl, a name in lower case goes first. */
export function proxiesIn(environment: Record<string, string | undefined>): Proxies {
  const read = (name: string): string | undefined =>
    environment[name.toLowerCase()]?.trim() || environment[name]?.trim() || undefined;
  return { HTTPS_PROXY: read('HTTPS_PROXY'), HTTP_PROXY: read('HTTP_PROXY'), NO_PROXY: read('NO_PROXY') };
}

/** The proxy that a request goes through, if any. */
export function proxyFor(url: URL, proxies: Proxies): URL | undefined {
  const proxy = url.protocol === 'https:' ? proxies.HTTPS_PROXY : proxies.HTTP_PROXY;
  const exceptions = proxies.NO_PROXY?.toLowerCase().match(/[^\s,]+/g) ?? [];
  // Another machine cannot reach this one's loopback for us.
  return proxy && !isThisMachine(url) && !exceptions.some((entry) => covers(entry, url)) ? proxyUrl(proxy) : undefined;
}

export function isThisMachine(url: URL): boolean {
  return THIS_MACHINE.some((entry) => covers(entry, url));
}

/** The value is never quoted, since it may hold a password. */
export function proxyUrl(value: string): URL {
  const address = value.includes('://') ? value : `http://${value}`;
  const url = parseUrl(address);
  if (url && /^https?:/i.test(address)) return url;
  throw new TypeError('HTTPS_PROXY and HTTP_PROXY must be http or https URLs.');
}

function covers(entry: string, url: URL): boolean {
  if (entry === '*') return true;
  const [, name = entry, port] = /^(\[.+]|[^:]+):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const [host, pattern] = [bare(url.hostname), bare(name.replace(/^\*?\./, ''))];
  if (!ipaddr.isValid(host)) return `.${host}`.endsWith(`.${pattern}`);
  if (!ipaddr.isValidCIDR(pattern)) return host === pattern;
  const [address, range] = [ipaddr.parse(host), ipaddr.parseCIDR(pattern)];
  return address.kind() === range[0].kind() && address.match(range);
}

function bare(host: string): string {
  return host.replace(/^\[|]$|\.$/g, '');
}
