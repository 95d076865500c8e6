import type { Purpose, WalletSignature } from '@vrai/sdk';
import { client } from '../lib/client.ts';
import { accountOf, ask, hexOf, switchChain, type Wallet, wasDeclined } from '../lib/wallet.ts';

export async function signChallenge(wallet: Wallet, chainId: number, purpose: Purpose): Promise<WalletSignature> {
  const address = await accountOf(wallet);
  // A smart wallet's signature holds only on its chain. An ordinary one signs as well without knowing the chain.
  await switchChain(wallet, chainId).catch((error) => {
    if (wasDeclined(error)) throw error;
  });
  const { nonce, message } = await client().startWallet({ address, purpose });
  return { nonce, signature: await ask<string>(wallet, 'personal_sign', `0x${hexOf(message)}`, address) };
}
