const LOCAL_DEFAULT = 'http://localhost:8787';

/** The server to talk to: the address given, else `VRAI_URL`, else the local default. */
export function resolveOrigin(baseUrl?: string): string {
  const address = baseUrl || globalThis.process?.env?.VRAI_URL || LOCAL_DEFAULT;
  if (!/^https?:\/\/[^\s/@?#]+(\/api\/v1)?\/?$/i.test(address.trim())) {
    throw new TypeError(`The address of Vrai must be an origin, such as ${LOCAL_DEFAULT}. Check baseUrl or VRAI_URL.`);
  }
  return new URL(address).origin;
}
