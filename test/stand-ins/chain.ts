/**
 * A real chain on loopback: anvil as chain 4663, with an identity registry at ERC-8004's address.
 *
 *   const chain = await startChain();              // rpcUrl, chainId, registry
 *   const wallet = newWallet();                    // needs no chain; or await chain.contractWallet()
 *   const signature = await wallet.sign(message);
 *   const id = await chain.register({ owner: wallet.address, uri });
 *   chain.fail(503);                               // until chain.fail(null); the state is kept
 */
import {
  type Address,
  createTestClient,
  encodeFunctionData,
  getAddress,
  type Hex,
  http,
  parseAbi,
  parseEventLogs,
  publicActions,
  serializeErc6492Signature,
  type TransactionReceipt,
  walletActions,
} from 'viem';
import { generatePrivateKey, privateKeyToAccount } from 'viem/accounts';
import { startAnvil } from './anvil.ts';
import { type ContractName, runtimeCode } from './contracts.ts';
import { type Outage, type Reply, serve } from './loopback.ts';

const CHAIN_ID = 4663;
const REGISTRY = '0x8004A169FB4a3325136EB29fA0ceB6D2e539a432';
const ABI = parseAbi([
  'function register(string uri) returns (uint256)',
  'function mint(uint256 id, address owner, string uri)',
  'function setAgentURI(uint256 id, string uri)',
  'function transferFrom(address from, address to, uint256 id)',
  'function burn(uint256 id)',
  'function ownerOf(uint256 id) view returns (address)',
  'function deploy(address key) returns (address)',
  'function pointAt(string url)',
  'event Registered(uint256 indexed agentId, string agentURI, address indexed owner)',
]);

type TokenId = string | number | bigint;

export interface Wallet {
  address: Address;
  sign(message: string): Promise<Hex>;
}

export type ChainStandIn = Awaited<ReturnType<typeof startChain>>;

/** An ordinary account with a new key. */
export function newWallet(): Wallet {
  const account = privateKeyToAccount(generatePrivateKey());
  return { address: account.address, sign: (message) => account.signMessage({ message }) };
}

export async function startChain() {
  const registryCode = runtimeCode('IdentityRegistry');
  const anvil = await startAnvil(CHAIN_ID);
  const node = createTestClient({ mode: 'anvil', transport: http(anvil.url), pollingInterval: 20 })
    .extend(publicActions)
    .extend(walletActions);
  await node.setCode({ address: REGISTRY, bytecode: registryCode });

  async function place(name: ContractName): Promise<Address> {
    const { address } = newWallet();
    await node.setCode({ address, bytecode: runtimeCode(name) });
    return address;
  }

  async function send(from: string, to: Address, data: Hex): Promise<TransactionReceipt> {
    const account = getAddress(from);
    const receipt = await node.sendTransactionSync({ account, to, data, chain: null, gasPrice: 0n });
    if (receipt.status !== 'success') throw new Error('The transaction reverted');
    return receipt;
  }

  const call = (functionName: string, ...args: unknown[]): Hex =>
    encodeFunctionData({ abi: ABI as readonly unknown[], functionName, args });

  const ownerOf = (id: TokenId): Promise<Address> =>
    node.readContract({ address: REGISTRY, abi: ABI, functionName: 'ownerOf', args: [BigInt(id)] });

  let outage: { mode: Outage | Reply | null; onlyMethod?: string | undefined } = { mode: null };
  const gateway = await serve(async ({ body }) => {
    if (outage.mode !== null && body.includes(outage.onlyMethod ?? '')) return outage.mode;
    const headers = { 'content-type': 'application/json' };
    return fetch(anvil.url, { method: 'POST', headers, body })
      .then(async (answer) => ({ status: answer.status, body: await answer.text() }))
      .catch(() => 502);
  });

  return {
    rpcUrl: gateway.url,
    chainId: CHAIN_ID,
    registry: REGISTRY,
    /** Calls `register(string)` as the owner, and gives the new id. The first is "0". */
    async register({ owner, uri }) {
      const { logs } = await send(owner, REGISTRY, call('register', uri));
      return String(parseEventLogs({ abi: ABI, logs })[0]?.args.agentId);
    },
    async mint({ id, owner, uri }) {
      await send(owner, REGISTRY, call('mint', BigInt(id), owner, uri));
    },
    async setAgentURI(id, uri) {
      await send(await ownerOf(id), REGISTRY, call('setAgentURI', BigInt(id), uri));
    },
    async transfer(id, to) {
      const owner = await ownerOf(id);
      await send(owner, REGISTRY, call('transferFrom', owner, to, BigInt(id)));
    },
    async burn(id) {
      await send(await ownerOf(id), REGISTRY, call('burn', BigInt(id)));
    },
    /** An ERC-1271 wallet; with `deployed: false`, one whose signatures are ERC-6492. */
    async contractWallet({ deployed = true } = {}) {
      const key = newWallet();
      const factory = await place('WalletFactory');
      const deploy = { address: factory, abi: ABI, functionName: 'deploy', args: [key.address] } as const;
      const { result: address } = await node.simulateContract(deploy);
      const data = encodeFunctionData(deploy);
      if (deployed) await send(key.address, factory, data);
      const signUndeployed = async (message: string) =>
        serializeErc6492Signature({ address: factory, data, signature: await key.sign(message) });
      return { address, sign: deployed ? key.sign : signUndeployed };
    },
    /** Deploys a contract that answers every call by asking for `url` to be fetched. */
    async offchainContract(url) {
      const address = await place('OffchainContract');
      await send(newWallet().address, address, call('pointAt', url));
      return address;
    },
    /** Fails every request to `rpcUrl`, or only one RPC method, until called with null. */
    fail(mode: Outage | Reply | null, onlyMethod?: string) {
      outage = { mode, onlyMethod };
    },
    async close() {
      await Promise.all([gateway.close(), anvil.close()]);
    },
  };
}
