import canonicalize from 'canonicalize';
import type { AgentCard } from '../../generated/schemas.ts';

/** The card's one spelling under RFC 8785, whatever its key order and spacing were. */
export function canonicalCard(card: AgentCard): string {
  return canonicalize(card) as string;
}

/** The SHA-256 of the canonical card, in lower-case hex. */
export async function cardDigest(card: AgentCard): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(canonicalCard(card)));
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
