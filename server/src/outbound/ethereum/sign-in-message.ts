import { getAddress } from 'viem';
import type { SignInRequest } from './types.ts';

/** EIP-4361 allows any host. viem's `createSiweMessage` throws on some, such as `vrai:8787` on a private network. */
export function signInMessage(chainId: number, request: SignInRequest): string {
  const { protocol, host, origin } = new URL(request.origin);
  return [
    // Wallets assume https, and older ones do not recognise a message that names a scheme.
    `${protocol === 'https:' ? host : origin} wants you to sign in with your Ethereum account:`,
    getAddress(request.address.toLowerCase()),
    '',
    request.statement,
    '',
    `URI: ${origin}`,
    'Version: 1',
    `Chain ID: ${chainId}`,
    `Nonce: ${request.nonce}`,
    `Issued At: ${new Date(request.issuedAt * 1000).toISOString()}`,
    `Expiration Time: ${new Date(request.expiresAt * 1000).toISOString()}`,
  ].join('\n');
}
