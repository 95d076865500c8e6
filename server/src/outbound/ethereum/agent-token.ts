import { BaseError, ContractFunctionRevertedError, getAddress, maxUint256, parseAbi } from 'viem';
import { reachChain } from './rpc.ts';
import type { AgentToken, ChainOptions } from './types.ts';

const IDENTITY_REGISTRY = parseAbi([
  'function ownerOf(uint256 tokenId) view returns (address)',
  'function tokenURI(uint256 tokenId) view returns (string)',
  'error ERC721NonexistentToken(uint256 tokenId)',
]);

export async function readAgentToken(options: ChainOptions, tokenId: string): Promise<AgentToken> {
  if (!/^\d+$/.test(tokenId) || BigInt(tokenId) > maxUint256) return { outcome: 'not_found' };

  const chain = await reachChain(options);
  if (!chain) return { outcome: 'silent' };

  const token = {
    address: getAddress(options.registry),
    abi: IDENTITY_REGISTRY,
    args: [BigInt(tokenId)],
  } as const;
  try {
    const [owner, uri] = await Promise.all([
      chain.readContract({ ...token, functionName: 'ownerOf' }),
      chain.readContract({ ...token, functionName: 'tokenURI' }),
    ]);
    return { outcome: 'found', owner: owner.toLowerCase(), uri };
  } catch (error) {
    // "Not found" drops a proof, so nothing short of the registry's own word for it will do.
    const definite = error instanceof BaseError && error.walk(isNonexistentToken);
    return { outcome: definite ? 'not_found' : 'silent' };
  }
}

function isNonexistentToken(error: unknown): boolean {
  return error instanceof ContractFunctionRevertedError && error.data?.errorName === 'ERC721NonexistentToken';
}
