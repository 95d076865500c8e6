import { domainToASCII } from 'node:url';

/** A domain's proof is a TXT record at this prefix followed by the domain. */
export const CHALLENGE_PREFIX = '_vrai-challenge.';

const MAX_NAME_LENGTH = 253;
const LABEL = /^(?!-)[a-z0-9-]{1,63}(?<!-)$/;
/** `domainToASCII` would quietly drop or decode what follows these. */
const URL_SYNTAX = /[\s/\\?#@:%]/;

/** The lower-case ASCII form of a domain that one owner can hold, or null for anything else. */
export async function provableDomain(typed: string): Promise<string | null> {
  const name = typed.trim();
  if (URL_SYNTAX.test(name)) return null;

  const domain = domainToASCII(name).replace(/\.$/, '');
  if (CHALLENGE_PREFIX.length + domain.length > MAX_NAME_LENGTH) return null;
  if (!domain.split('.').every((label) => LABEL.test(label))) return null;

  const { parse } = await import('tldts');
  // Private suffixes count: `github.io` is shared by strangers just as `co.uk` is.
  const { domain: registrable, isIcann, isPrivate } = parse(domain, { allowPrivateDomains: true });
  return registrable && (isIcann || isPrivate) ? domain : null;
}
