import { createPublicClient, http, type PublicClient } from 'viem';
import type { ChainOptions } from './types.ts';

const DEFAULT_TIMEOUT_MS = 5000;
const MAX_ANSWER_BYTES = 1024 * 1024;

/** A client of the RPC node, or null unless it answers and serves the expected chain. */
export async function reachChain(options: ChainOptions): Promise<PublicClient | null> {
  const { rpcUrl, chainId, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  if (!rpcUrl) return null;

  const client = createPublicClient({
    // CCIP-read would let any contract make this server fetch a URL of its choosing.
    ccipRead: false,
    transport: http(rpcUrl, {
      timeout: timeoutMs,
      retryCount: 0,
      maxResponseBodySize: MAX_ANSWER_BYTES,
    }),
  });
  const served = await client.getChainId().catch(() => null);
  return served === chainId ? client : null;
}
