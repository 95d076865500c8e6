import type { AgentToken, ChainOptions, SignatureVerdict, SignedMessage, SignInRequest } from './ethereum/types.ts';

export interface ChainClient {
  /** The EIP-4361 text for a wallet to sign. */
  signInMessage(request: SignInRequest): Promise<string>;
  verifySignature(signed: SignedMessage): Promise<SignatureVerdict>;
  readAgentToken(tokenId: string): Promise<AgentToken>;
}

/** The work is in `ethereum/`, loaded on first use because viem is slow to load. */
export function createChainClient(options: ChainOptions): ChainClient {
  return {
    async signInMessage(request): Promise<string> {
      const { signInMessage } = await import('./ethereum/sign-in-message.ts');
      return signInMessage(options.chainId, request);
    },
    async verifySignature(signed): Promise<SignatureVerdict> {
      const { verifySignature } = await import('./ethereum/signature.ts');
      return verifySignature(options, signed);
    },
    async readAgentToken(tokenId): Promise<AgentToken> {
      const { readAgentToken } = await import('./ethereum/agent-token.ts');
      return readAgentToken(options, tokenId);
    },
  };
}
