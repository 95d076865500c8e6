import { addressFault, isHostAndPort } from '../rules/card/address.ts';
import { whyUnreachable } from '../rules/card/reach.ts';
import { parseUrl } from '../rules/url.ts';
import { isText, type Reader } from './reader.ts';

const STARTS_WITH_HOST = /^(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d+)?(?:\/|$)/;
const WEB_ORIGIN = /^https?:\/\/[^/?#]*/i;

/** The address of a card or of one of its interfaces. `baseUrl` is where the card was served. */
export function readAddress(entry: Reader, binding: string, baseUrl: string | undefined): string | undefined {
  const [holder, key] = findAddress(entry);
  const given = holder.text(key);
  if (!given) return undefined;
  const absolute = binding === 'GRPC' && isHostAndPort(given) ? given : completed(given, baseUrl);
  const url = relocated(absolute, baseUrl);
  const fault = addressFault(url, 'a2a');
  if (fault) {
    const hint = given.includes(':') ? '' : ' To resolve a relative address, give --served-at, or baseUrl in the SDK.';
    holder.warn(key, `left out. ${fault}${hint}`);
    return undefined;
  }
  if (url !== absolute) holder.warn(key, 'others cannot reach it, so the host that served the card is assumed.');
  else if (url !== given) holder.warn(key, `not a whole URL, so it is read as one at ${new URL(url).origin}.`);
  return url;
}

function findAddress(entry: Reader): [holder: Reader, key: string] {
  // Where a card has both, its "url" is a home page.
  if (isText(entry.peek('a2aEndpoint'))) {
    entry.warn('a2aEndpoint', 'read as "url".');
    return [entry, 'a2aEndpoint'];
  }
  const key = entry.keyOr('url', 'endpoint', 'serviceEndpoint', 'endpointUrl', 'baseUrl', 'endpoints');
  if (key === 'url' || isText(entry.peek(key))) return [entry, key];
  const [first = entry.sibling({})] = entry.children(key, 'url');
  return [first, first.keyOr('url', 'a2a', 'jsonrpc')];
}

function completed(address: string, baseUrl: string | undefined): string {
  if (STARTS_WITH_HOST.test(address) || isHostAndPort(address)) {
    const reach = whyUnreachable(`http://${address}`);
    return `${reach && reach !== 'placeholder' ? 'http' : 'https'}://${address}`;
  }
  return address.includes(':') ? address : (parseUrl(address, baseUrl)?.href ?? address);
}

/** Many agents put the address that they listen on in their card, and are reached at another. */
function relocated(address: string, baseUrl: string | undefined): string {
  const reach = whyUnreachable(address.match(WEB_ORIGIN)?.[0] ?? '');
  if (!reach || !baseUrl || !parseUrl(baseUrl)) return address;
  const { origin, pathname } = new URL(baseUrl);
  const isCopyElsewhere = pathname.endsWith('.json') && !pathname.includes('/.well-known/');
  if (isCopyElsewhere || (whyUnreachable(origin) && reach !== 'unspecified')) return address;
  return address.replace(WEB_ORIGIN, () => origin);
}
