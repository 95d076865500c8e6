import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import proxyAddr from 'proxy-addr';
import type { Log } from '../core/log.ts';

export type AddressOf = (request: IncomingMessage) => string;

/** Names a request's caller for the limits. Forwarding headers count only from a trusted proxy. */
export function createAddressReader(trustedProxies: string[], log: Log): AddressOf {
  const isProxy = proxyAddr.compile(trustedProxies);
  const trusts = (written: string, hop: number): boolean => isProxy(withoutPort(written), hop);
  const networks = new LRUCache<string, string>({ max: 1000, memoMethod: networkOf });
  let warned = false;
  return (request) => {
    const peer = request.socket.remoteAddress ?? 'unknown';
    if (!warned && request.headers['x-forwarded-for'] && !trusts(peer, 0)) {
      warned = true;
      log.warn(
        'X-Forwarded-For is ignored from an address that is not in VRAI_TRUSTED_PROXIES. If that is your proxy, all its callers share one set of limits.',
      );
    }
    const forwarded = trustedProxies.length > 0 ? proxyAddr(request, trusts) : undefined;
    return networks.memo(forwarded ?? peer) || networks.memo(peer);
  };
}

/** Gives '' for what is not an address. */
function networkOf(written: string): string {
  const text = withoutPort(written);
  if (!ipaddr.isValid(text)) return '';
  const address = ipaddr.process(text);
  // One customer often holds a whole IPv6 /48.
  return address.kind() === 'ipv6'
    ? ipaddr.IPv6.networkAddressFromCIDR(`${address}/48`).toString()
    : address.toString();
}

/** Some proxies append the caller's port, which changes with every connection. */
function withoutPort(written: string): string {
  return written.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
}
