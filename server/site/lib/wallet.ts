/** As EIP-6963 announces it. Everything in `info` is the wallet's own word. */
export interface Wallet {
  info: { uuid: string; name: string; icon?: string };
  provider: { request(call: { method: string; params?: unknown[] }): Promise<unknown> };
}

const DECLINED = 4001;
const WALLET_ERRORS: Record<number, string> = {
  [DECLINED]: 'You declined in your wallet. Nothing has changed.',
  4902: 'Your wallet does not know this chain. Add it there, then try again.',
};

export async function accountOf(wallet: Wallet): Promise<string> {
  const [address] = await ask<string[]>(wallet, 'eth_requestAccounts');
  if (!address) throw new Error('Your wallet shared no account. Unlock it, then try again.');
  return address;
}

export async function ask<Answer>({ provider }: Wallet, method: string, ...params: unknown[]): Promise<Answer> {
  try {
    return (await provider.request({ method, params })) as Answer;
  } catch (cause) {
    const { code = 0, message } = cause as { code?: number; message?: string };
    throw new Error(WALLET_ERRORS[code] ?? `Your wallet says: ${message}`, { cause });
  }
}

/** For a failure of `ask`. */
export const wasDeclined = ({ cause }: Error): boolean => (cause as { code?: number }).code === DECLINED;

/** Gives the chain's id as wallets write it. */
export async function switchChain(wallet: Wallet, id: number): Promise<string> {
  const chainId = `0x${id.toString(16)}`;
  await ask(wallet, 'wallet_switchEthereumChain', { chainId });
  return chainId;
}

export function hexOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
