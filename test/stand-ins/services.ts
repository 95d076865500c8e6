import { startChain } from './chain.ts';
import { startDns } from './dns.ts';
import { startGitHub } from './github.ts';
import { startX } from './x.ts';

/** X, GitHub, DNS and the chain, holding the few lasting facts that the live ones do, and the settings for them. */
export async function startServices() {
  const [x, github, dns, chain] = await Promise.all([startX(), startGitHub(), startDns(), startChain()]);
  x.post({ id: '20', author: 'jack', text: 'just setting up my twttr' });
  dns.setTxt('example.com', 'v=spf1 -all');
  return {
    x,
    dns,
    env: {
      VRAI_X_OEMBED_URL: x.oembedUrl,
      VRAI_GITHUB_CLIENT_ID: github.clientId,
      VRAI_GITHUB_CLIENT_SECRET: github.clientSecret,
      VRAI_GITHUB_URL: github.webUrl,
      VRAI_GITHUB_API_URL: github.apiUrl,
      VRAI_DNS_SERVERS: dns.server,
      VRAI_CHAIN_RPC_URL: chain.rpcUrl,
      VRAI_CHAIN_ID: String(chain.chainId),
      VRAI_ERC8004_REGISTRY: chain.registry,
    },
    close: async () => void (await Promise.all([x, github, dns, chain].map((each) => each.close()))),
  };
}
