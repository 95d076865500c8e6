import { proxiesIn, proxyFor } from './choose.ts';

/**
 * Makes every `fetch` of this process follow `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, which Node ignores by default.
 * Call it once, at the start of a program. Requests to this machine never go through a proxy.
 */
export async function useProxies(environment: Record<string, string | undefined> = process.env): Promise<void> {
  const proxies = proxiesIn(environment);
  if (!proxies.HTTPS_PROXY && !proxies.HTTP_PROXY) return;
  const { Agent, Pool, ProxyAgent, setGlobalDispatcher } = await import('undici');
  setGlobalDispatcher(
    new Agent({
      factory(origin) {
        const proxy = proxyFor(new URL(origin), proxies);
        // Most proxies open tunnels to port 443 alone, so plain HTTP is forwarded.
        return proxy ? new ProxyAgent({ uri: proxy.href, proxyTunnel: false }) : new Pool(origin);
      },
    }),
  );
}
