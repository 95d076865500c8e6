/** As EIP-6963 announces it. Everything in `info` is the wallet's own word. */
export interface Wallet {
  info: { uuid: string; name: string; icon?: string };
  provider: { request(call: { method: string; params?: unknown[] }): Promise<unknown> };
}

const WALLET_ERRORS: Record<number, string> = {
  4001: 'You declined in your wallet. Nothing has changed.',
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

export function hexOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
