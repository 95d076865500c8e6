import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');
/** How a host with only IPv6 reaches IPv4: the real address is the last four bytes. */
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Azure serves each machine's own configuration from this public-looking address. */
const AZURE_PLATFORM = '168.63.129.16';

/** True for all but ordinary addresses of the public internet, and for what is no address. */
export function isInternalAddress(ip: string): boolean {
  if (!isIP(ip) || !ipaddr.isValid(ip)) return true;

  const address = ipaddr.process(ip);
  if (address instanceof ipaddr.IPv6) {
    if (address.match(NAT64)) return isInternalAddress(address.toByteArray().slice(-4).join('.'));
    if (!address.match(GLOBAL_IPV6)) return true;
  }
  return address.range() !== 'unicast' || address.toString() === AZURE_PLATFORM;
}
