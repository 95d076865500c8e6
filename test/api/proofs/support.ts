import { afterAll, afterEach } from 'vitest';
import { startChain } from '../../stand-ins/chain.ts';
import { sharedVrai } from '../owners/support.ts';

export function sharedVraiWithChain() {
  const vrai = sharedVrai(async () => {
    vrai.chain = await startChain();
    return { VRAI_CHAIN_RPC_URL: vrai.chain.rpcUrl };
  });
  afterEach(() => vrai.chain.fail(null));
  afterAll(() => vrai.chain.close());
  return vrai;
}
