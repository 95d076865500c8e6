import dns from 'node:dns';
import { Resolver } from 'node:dns/promises';
import { ForbiddenAddressError } from '@vrai/sdk/network/guarded-agent';

const RESOLVER = { timeout: 2000, tries: 3 };
/** DNS has promptly said that it has nothing, so the system's lookup will not hang on it either. */
const NOT_IN_DNS: unknown[] = [dns.NOTFOUND, dns.NODATA, dns.REFUSED, dns.CONNREFUSED];
const LOCAL_NAME = /^[^.]+\.?$|\.localhost\.?$/;

export interface LookupOptions {
  /** With none, the system's. */
  dnsServers?: string[];
  allowInternal: boolean;
}

/**
 * Asks DNS directly. The system's lookup cannot be cancelled and runs on a few shared threads, so a few names that
 * hang would stop all others. It serves only for internal names, which may be in the hosts file or need a search domain.
 */
export async function lookUpReceiver(
  name: string,
  { dnsServers = [], allowInternal }: LookupOptions,
  signal: AbortSignal,
): Promise<dns.LookupAddress[]> {
  if (LOCAL_NAME.test(name)) {
    if (!allowInternal) throw new ForbiddenAddressError();
    return dns.promises.lookup(name, { all: true });
  }
  const resolver = new Resolver(RESOLVER);
  if (dnsServers.length > 0) resolver.setServers(dnsServers);
  signal.addEventListener('abort', () => resolver.cancel());
  const answers = await Promise.allSettled([resolver.resolve4(name), resolver.resolve6(name)]);
  if (allowInternal && answers.every((one) => one.status === 'rejected' && NOT_IN_DNS.includes(one.reason.code))) {
    return dns.promises.lookup(name, { all: true });
  }
  return answers
    .flatMap((one) => (one.status === 'fulfilled' ? one.value : []))
    .map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
}
