import { startDns } from '../stand-ins/dns.ts';
import { startGitHub } from '../stand-ins/github.ts';
import { openVrai } from '../support/vrai.ts';

/** A server with GitHub and DNS stand-ins beside the one for X. */
export async function openSurroundedVrai({ env = {}, ...options } = {}) {
  const [github, dns] = await Promise.all([startGitHub(), startDns()]);
  const vrai = await openVrai({
    ...options,
    env: {
      VRAI_GITHUB_CLIENT_ID: github.clientId,
      VRAI_GITHUB_CLIENT_SECRET: github.clientSecret,
      VRAI_GITHUB_URL: github.webUrl,
      VRAI_GITHUB_API_URL: github.apiUrl,
      VRAI_DNS_SERVERS: dns.server,
      VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true',
      ...env,
    },
  });
  return { vrai, github, dns, close: () => Promise.all([vrai.close(), github.close(), dns.close()]) };
}
