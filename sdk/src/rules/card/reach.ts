import ipaddr from 'ipaddr.js';
import { parseUrl } from '../url.ts';
import { isHostAndPort } from './address.ts';

/** `unspecified` is the address that a server listens on, such as 0.0.0.0. */
export type Unreachable = 'unspecified' | 'loopback' | 'private' | 'placeholder';

const TEMPLATE = /[{}<>]|\$[A-Z_]{2}|YOUR[-_]|[-_]HERE\b/;
const SAMPLE_HOST =
  /(?:^|\.)(?:example(?:\.(?:com|net|org))?|test|invalid)$|(?:^|\.)(?:your[-_]|your(?:domain|company|server|host|site|app|agent)\.|(?:placeholder|changeme)\.)/;
const PRIVATE_HOST = /^[^.]+$|\.(?:local|localdomain|internal|lan|svc|home\.arpa)$/;

/** Why others could not reach this address, judged by its text alone. */
export function whyUnreachable(address: string): Unreachable | undefined {
  if (TEMPLATE.test(address.replace(/[?#].*/s, ''))) return 'placeholder';
  const host = hostOf(address);
  if (!host) return undefined;
  if (ipaddr.isValid(host)) {
    const range = ipaddr.process(host).range();
    if (range === 'unicast') return undefined;
    return range === 'unspecified' || range === 'loopback' ? range : 'private';
  }
  if (/(?:^|\.)localhost$/.test(host)) return 'loopback';
  if (SAMPLE_HOST.test(host)) return 'placeholder';
  return PRIVATE_HOST.test(host) ? 'private' : undefined;
}

function hostOf(address: string): string | undefined {
  // Only under a web scheme does the parser lower a host's case and expand a short IP address.
  const web = isHostAndPort(address) ? `http://${address}` : address.replace(/^[a-z][a-z\d+.-]*:\/{2,3}/i, 'http://');
  return parseUrl(web)?.hostname.replace(/^\[|\]$|\.$/g, '');
}
