import { parseUrl } from '@vrai/sdk/internal';

/** X's own sites, then the mirrors that chat apps rewrite links to. */
const POST_SITES = [
  'x.com',
  'twitter.com',
  'fxtwitter.com',
  'vxtwitter.com',
  'fixupx.com',
  'fixvx.com',
  'xfixup.com',
  'twittpr.com',
];
const POST_PATH = /^\/(?:i\/web\/|[^/]+\/)?status(?:es)?\/(\d{1,32})(?:[/.,)]|$)/i;
const HANDLE = /^@?\s*(\w{1,15})$/;
const MAX_POST_ID = 2n ** 64n - 1n;

/** An id's upper bits count milliseconds from this moment, in November 2010. */
const ID_EPOCH_MS = 1_288_834_974_657n;
const ID_TIME_SHIFT = 22n;

/** The id of the post that a pasted link names, in one spelling, or null if it names none. */
export function postIdFromLink(link: string): string | null {
  const bare = visibleText(link).replace(/^[<("'“‘]|[>)"'”’]$/g, '');
  const address = /^https?:\/\//i.test(bare) ? bare : `https://${bare}`;
  const url = parseUrl(address);
  if (/\s/.test(address) || !url) return null;

  const { hostname, pathname } = url;
  if (!POST_SITES.some((site) => `.${hostname}`.endsWith(`.${site}`))) return null;

  const id = BigInt(POST_PATH.exec(pathname)?.[1] ?? 0);
  return id > 0n && id <= MAX_POST_ID ? id.toString() : null;
}

/** When a post was made, in whole epoch seconds. Ids too old to carry a time give one in 2010. */
export function postTime(id: string): number {
  return Number(((BigInt(id) >> ID_TIME_SHIFT) + ID_EPOCH_MS) / 1000n);
}

/** A typed X handle without its `@` and the spaces around it, or null if it cannot be one. */
export function parseXHandle(typed: string): string | null {
  return HANDLE.exec(visibleText(typed))?.[1] ?? null;
}

/** Copying from X brings direction marks along, and some keyboards type a full-width `@`. */
function visibleText(pasted: string): string {
  return pasted
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
}
