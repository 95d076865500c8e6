import type { Service } from '@vrai/sdk';
import { ask, hexOf, switchChain, type Wallet } from '../lib/wallet.ts';

interface Receipt {
  logs: { address: string; topics: string[] }[];
}

const REGISTER_SELECTOR = '0xf2c298be';
const REGISTERED_TOPIC = '0xca52e62c367d81bb2e328eb795f7c7ba24afb478408a26c0e201d155c449bc4a';
const WORD_BYTES = 32;
const RECEIPT_POLL_MS = 2000;
const RECEIPT_POLLS = 90;

/** Calls the registry's `register(string)`, and gives the hash of the transaction. */
export async function sendRegistration(wallet: Wallet, service: Service, from: string, uri: string): Promise<string> {
  const chainId = await switchChain(wallet, service.chain_id);
  const data = REGISTER_SELECTOR + encodeString(uri);
  return ask<string>(wallet, 'eth_sendTransaction', { from, to: service.erc8004_registry, chainId, data });
}

/** Waits for the transaction, and gives the id of the token that it made. */
export async function tokenIdOf(wallet: Wallet, service: Service, hash: string): Promise<string> {
  await switchChain(wallet, service.chain_id);
  for (let poll = 0; poll < RECEIPT_POLLS; poll++) {
    const receipt = await ask<Receipt | null>(wallet, 'eth_getTransactionReceipt', hash);
    if (receipt) return registeredId(receipt, service.erc8004_registry);
    await new Promise((resolve) => setTimeout(resolve, RECEIPT_POLL_MS));
  }
  throw new Error('The transaction is still pending. Try again once your wallet shows it as confirmed.');
}

function registeredId({ logs }: Receipt, registry: string): string {
  const log = logs.find(
    ({ address, topics }) => address.toLowerCase() === registry.toLowerCase() && topics[0] === REGISTERED_TOPIC,
  );
  if (!log?.topics[1]) throw new Error('The transaction registered no token.');
  return BigInt(log.topics[1]).toString();
}

/** The ABI's form of one string argument: its offset, its length, and its bytes padded to whole words. */
function encodeString(text: string): string {
  const digits = 2 * WORD_BYTES;
  const word = (value: number): string => value.toString(16).padStart(digits, '0');
  const hex = hexOf(text);
  return word(WORD_BYTES) + word(hex.length / 2) + hex.padEnd(Math.ceil(hex.length / digits) * digits, '0');
}
