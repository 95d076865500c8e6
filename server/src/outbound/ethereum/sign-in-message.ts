import { getAddress } from 'viem';
import { createSiweMessage } from 'viem/siwe';
import type { SignInRequest } from './types.ts';

export function signInMessage(chainId: number, request: SignInRequest): string {
  const { protocol, host, origin } = new URL(request.origin);
  return createSiweMessage({
    // Wallets assume https, and older ones do not recognise a message that names a scheme.
    ...(protocol === 'http:' && { scheme: 'http' }),
    domain: host,
    address: getAddress(request.address.toLowerCase()),
    statement: request.statement,
    uri: origin,
    version: '1',
    chainId,
    nonce: request.nonce,
    issuedAt: new Date(request.issuedAt * 1000),
    expirationTime: new Date(request.expiresAt * 1000),
  });
}
