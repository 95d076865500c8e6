export interface ChainOptions {
  /** Without one, only ordinary accounts can sign in and no token can be read. */
  rpcUrl: string | null;
  chainId: number;
  /** The address of the ERC-8004 Identity Registry. */
  registry: string;
  timeoutMs?: number;
}

export interface SignInRequest {
  address: string;
  origin: string;
  statement: string;
  /** Eight or more letters and digits. */
  nonce: string;
  /** Epoch seconds. */
  issuedAt: number;
  expiresAt: number;
}

export interface SignedMessage {
  address: string;
  message: string;
  signature: string;
}

export type SignatureVerdict = 'valid' | 'invalid' | 'silent';

export type AgentToken =
  /** `owner` is in lower case. */
  { outcome: 'found'; owner: string; uri: string } | { outcome: 'not_found' } | { outcome: 'silent' };
