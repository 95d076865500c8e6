import { parseUrl } from '../rules/url.ts';

const LOCAL_DEFAULT = 'http://localhost:8787';

/** The server to talk to: the address given, else `VRAI_URL`, else the local default. */
export function resolveOrigin(baseUrl?: string): string {
  const address = (baseUrl || globalThis.process?.env?.VRAI_URL || LOCAL_DEFAULT).trim();
  if (!/^https?:\/\/[^\s/\\@?#]+(\/api\/v1)?\/?$/i.test(address) || !parseUrl(address)) {
    throw new TypeError(`The address of Vrai must be an origin, such as ${LOCAL_DEFAULT}. Check baseUrl or VRAI_URL.`);
  }
  return new URL(address).origin;
}

/** The folder, such as `https_vrai.sh_443`, in which the SDK, the command and the skill keep one server's keys. */
export function originFolder(origin: string): string {
  const { protocol, hostname, port } = new URL(origin);
  const scheme = protocol.slice(0, -1);
  return [scheme, hostname.replace(/[^\w.-]/g, '-'), port || (scheme === 'https' ? 443 : 80)].join('_');
}
