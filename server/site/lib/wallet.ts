import type { Purpose, Service, WalletSignature } from '@vrai/sdk';
import { useEffect, useState } from 'preact/hooks';
import { client } from './client.ts';

/** As EIP-6963 announces it. Everything in `info` is the wallet's own word. */
export interface Wallet {
  info: { uuid: string; name: string; icon?: string };
  provider: { request(call: { method: string; params?: unknown[] }): Promise<unknown> };
}

interface Receipt {
  logs: { address: string; topics: string[] }[];
}

const REGISTER_SELECTOR = '0xf2c298be';
const REGISTERED_TOPIC = '0xca52e62c367d81bb2e328eb795f7c7ba24afb478408a26c0e201d155c449bc4a';
const WORD_BYTES = 32;
const RECEIPT_POLL_MS = 2000;
const RECEIPT_POLLS = 90;
const WALLET_ERRORS: Record<number, string> = {
  4001: 'You declined in your wallet. Nothing has changed.',
  4902: 'Your wallet does not know this chain. Add it there, then try again.',
};

export function useWallets(): Wallet[] {
  const [wallets, setWallets] = useState<Wallet[]>([]);
  useEffect(() => {
    const announced = new Map<string, Wallet>();
    const add = (event: Event): void => {
      const wallet = (event as CustomEvent<Wallet>).detail;
      setWallets([...announced.set(wallet.info.uuid, wallet).values()]);
    };
    // An older wallet only sets this. The first announcement replaces it.
    const { ethereum } = window as { ethereum?: Wallet['provider'] };
    if (ethereum) setWallets([{ info: { uuid: 'injected', name: 'your wallet' }, provider: ethereum }]);
    addEventListener('eip6963:announceProvider', add);
    dispatchEvent(new Event('eip6963:requestProvider'));
    return () => removeEventListener('eip6963:announceProvider', add);
  }, []);
  return wallets;
}

export async function signChallenge(wallet: Wallet, purpose: Purpose): Promise<WalletSignature> {
  const address = await accountOf(wallet);
  const { nonce, message } = await client().startWallet({ address, purpose });
  return { nonce, signature: await ask<string>(wallet, 'personal_sign', `0x${hexOf(message)}`, address) };
}

/** Calls the identity registry's `register(string)`, and gives the id of the new token. */
export async function registerOnChain(wallet: Wallet, service: Service, uri: string): Promise<string> {
  const to = service.erc8004_registry;
  const chainId = `0x${service.chain_id.toString(16)}`;
  const from = await accountOf(wallet);
  await ask(wallet, 'wallet_switchEthereumChain', { chainId });
  const data = REGISTER_SELECTOR + encodeString(uri);
  const hash = await ask<string>(wallet, 'eth_sendTransaction', { from, to, chainId, data });

  for (let poll = 0; poll < RECEIPT_POLLS; poll++) {
    const receipt = await ask<Receipt | null>(wallet, 'eth_getTransactionReceipt', hash);
    if (receipt) return registeredId(receipt, to);
    await new Promise((resolve) => setTimeout(resolve, RECEIPT_POLL_MS));
  }
  throw new Error(`Transaction ${hash} is still pending. Once it is confirmed, enter its token id below.`);
}

function registeredId({ logs }: Receipt, registry: string): string {
  const log = logs.find(
    ({ address, topics }) => address.toLowerCase() === registry.toLowerCase() && topics[0] === REGISTERED_TOPIC,
  );
  if (!log?.topics[1]) throw new Error('The transaction registered no token.');
  return BigInt(log.topics[1]).toString();
}

async function accountOf(wallet: Wallet): Promise<string> {
  const [address] = await ask<string[]>(wallet, 'eth_requestAccounts');
  if (!address) throw new Error('Your wallet shared no account. Unlock it, then try again.');
  return address;
}

async function ask<Answer>({ provider }: Wallet, method: string, ...params: unknown[]): Promise<Answer> {
  try {
    return (await provider.request({ method, params })) as Answer;
  } catch (cause) {
    const { code = 0, message } = cause as { code?: number; message?: string };
    throw new Error(WALLET_ERRORS[code] ?? `Your wallet says: ${message}`, { cause });
  }
}

function hexOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The ABI's form of one string argument: its offset, its length, and its bytes padded to whole words. */
function encodeString(text: string): string {
  const digits = 2 * WORD_BYTES;
  const word = (value: number): string => value.toString(16).padStart(digits, '0');
  const hex = hexOf(text);
  return word(WORD_BYTES) + word(hex.length / 2) + hex.padEnd(Math.ceil(hex.length / digits) * digits, '0');
}
