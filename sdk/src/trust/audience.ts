/** The one spelling of an identity token's audience, or null if the address is more, or less, than an origin. */
export function audienceOrigin(address: string): string | null {
  if (!URL.canParse(address)) return null;
  const { href, origin, protocol } = new URL(address);
  return /^https?:$/.test(protocol) && href === `${origin}/` ? origin : null;
}
