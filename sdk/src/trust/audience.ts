import { parseUrl } from '../rules/url.ts';

/** The one spelling of an identity token's audience, or null if the address is more, or less, than an origin. */
export function audienceOrigin(address: string): string | null {
  const url = parseUrl(address);
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url.origin : null;
}
