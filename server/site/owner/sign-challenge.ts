import type { Purpose, WalletSignature } from '@vrai/sdk';
import { client } from '../lib/client.ts';
import { accountOf, ask, hexOf, type Wallet } from '../lib/wallet.ts';

export async function signChallenge(wallet: Wallet, purpose: Purpose): Promise<WalletSignature> {
  const address = await accountOf(wallet);
  const { nonce, message } = await client().startWallet({ address, purpose });
  return { nonce, signature: await ask<string>(wallet, 'personal_sign', `0x${hexOf(message)}`, address) };
}
