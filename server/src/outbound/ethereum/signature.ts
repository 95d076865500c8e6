import {
  type Address,
  BaseError,
  encodeDeployData,
  erc6492SignatureValidatorAbi,
  erc6492SignatureValidatorByteCode,
  type Hex,
  hashMessage,
  hexToBool,
  isAddress,
  isHex,
  type PublicClient,
  RpcRequestError,
  verifyHash,
  zeroAddress,
} from 'viem';
import { reachChain } from './rpc.ts';
import type { ChainOptions, SignatureVerdict, SignedMessage } from './types.ts';

const EXECUTION_REVERTED = 3;

export async function verifySignature(options: ChainOptions, signed: SignedMessage): Promise<SignatureVerdict> {
  const { signature } = signed;
  const address = signed.address.toLowerCase();
  // On chain, a signature that recovers to nobody recovers to the zero address.
  if (!isAddress(address) || address === zeroAddress) return 'invalid';
  if (!isHex(signature) || signature.length % 2 !== 0) return 'invalid';

  const hash = hashMessage(signed.message);
  if (await verifyHash({ address, hash, signature }).catch(() => false)) return 'valid';
  if (!options.rpcUrl) return 'invalid';

  const chain = await reachChain(options);
  return chain ? askWallet(chain, address, hash, signature) : 'silent';
}

/**
 * Runs ERC-6492's validator, which covers deployed (ERC-1271) and undeployed wallets alike.
 * viem's own action runs the same code, but reports an outage as a bad signature.
 */
async function askWallet(chain: PublicClient, address: Address, hash: Hex, signature: Hex): Promise<SignatureVerdict> {
  try {
    const { data } = await chain.call({
      data: encodeDeployData({
        abi: erc6492SignatureValidatorAbi,
        bytecode: erc6492SignatureValidatorByteCode,
        args: [address, hash, signature],
      }),
    });
    if (!data) return 'silent';
    return hexToBool(data) ? 'valid' : 'invalid';
  } catch (error) {
    return error instanceof BaseError && error.walk(isRevert) ? 'invalid' : 'silent';
  }
}

/** Some nodes give a revert without data a general code, and say so only in words. */
function isRevert(error: unknown): boolean {
  return (
    error instanceof RpcRequestError && (error.code === EXECUTION_REVERTED || /execution reverted/i.test(error.details))
  );
}
