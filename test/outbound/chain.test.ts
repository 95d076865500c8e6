import { zeroAddress } from 'viem';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { createChainClient } from '../../server/src/outbound/chain.ts';
import { type ChainStandIn, newWallet, startChain, type Wallet } from '../stand-ins/chain.ts';
import { startWebhookReceiver } from '../stand-ins/webhook-receiver.ts';
import { forThisTest, OUTAGES, SHORT_TIMEOUT_MS, STALLS } from './support.ts';

const MESSAGE = 'Sign in to Vrai.';
const URI = 'https://vrai.sh/cards/scout.json';
const SILENT = { outcome: 'silent' };

let chain: ChainStandIn;
let contractWallet: Wallet;
beforeAll(async () => {
  chain = await startChain();
  contractWallet = await chain.contractWallet();
  return chain.close;
}, 120_000);
afterEach(() => chain.fail(null));

const client = (options = {}) => createChainClient({ ...chain, ...options });
const verify = async (wallet: Wallet, change = {}, options = {}) =>
  client(options).verifySignature({
    address: wallet.address.toLowerCase(),
    message: MESSAGE,
    signature: await wallet.sign(MESSAGE),
    ...change,
  });
const rpcError = (code: number, message: string) => ({ json: { jsonrpc: '2.0', id: 1, error: { code, message } } });

describe('a sign-in message', () => {
  const request = {
    address: '0x5AAEB6053F3E94C9B9A09F33669435E7EF1BEAED',
    origin: 'https://vrai.sh',
    statement: MESSAGE,
    nonce: 'abcd1234',
    issuedAt: 1_800_000_000,
    expiresAt: 1_800_000_600,
  };

  test('follows EIP-4361, with the address in checksum case', async () => {
    expect((await client().signInMessage(request)).split('\n')).toEqual([
      'vrai.sh wants you to sign in with your Ethereum account:',
      '0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed',
      '',
      MESSAGE,
      '',
      'URI: https://vrai.sh',
      'Version: 1',
      'Chain ID: 4663',
      'Nonce: abcd1234',
      'Issued At: 2027-01-15T08:00:00.000Z',
      'Expiration Time: 2027-01-15T08:10:00.000Z',
    ]);
  });

  test.each(['http://localhost:3000', 'http://127.0.0.1:3000'])('names the scheme and port of %s', async (origin) => {
    expect(await client().signInMessage({ ...request, origin })).toContain(`${origin} wants you`);
  });
});

describe('a signature', () => {
  describe.each([
    ['an ordinary account', async () => newWallet()],
    ['a deployed wallet', async () => contractWallet],
    ['a wallet not yet deployed', () => chain.contractWallet({ deployed: false })],
  ])('by %s', (_, create) => {
    test('is valid for its own message and address only', async () => {
      const wallet = await create();
      expect(await verify(wallet)).toBe('valid');
      expect(await verify(wallet, { message: 'Another' })).toBe('invalid');
      expect(await verify(wallet, { address: newWallet().address })).toBe('invalid');
    });

    test.each(['', '0x', '0x123', '0x1234', 'signed', `0x${'00'.repeat(65)}`, `0x${'6492'.repeat(16)}`])(
      'is invalid when it is %j',
      async (signature) => {
        expect(await verify(await create(), { signature })).toBe('invalid');
      },
    );
  });

  test.each([zeroAddress, 'nobody'])('is never valid for %s', async (address) => {
    expect(await verify(newWallet(), { address, signature: `0x${'00'.repeat(64)}1b` })).toBe('invalid');
  });

  test('by an ordinary account is valid during an outage', async () => {
    chain.fail('drop');
    expect(await verify(newWallet())).toBe('valid');
  });

  test('with no RPC node is valid only from an ordinary account', async () => {
    expect(await verify(newWallet(), {}, { rpcUrl: null })).toBe('valid');
    expect(await verify(contractWallet, {}, { rpcUrl: null })).toBe('invalid');
  });

  test('is invalid when the node reports the revert only in words', async () => {
    chain.fail(rpcError(-32000, 'execution reverted'), 'eth_call');
    expect(await verify(contractWallet)).toBe('invalid');
  });
});

describe('an agent token', () => {
  const owner = newWallet().address;
  const found = (address: string, uri: string) => ({ outcome: 'found', owner: address.toLowerCase(), uri });

  test('is read from id 0 on, through a new URI, a transfer and a burn', async () => {
    const buyer = newWallet().address;
    expect(await chain.register({ owner, uri: URI })).toBe('0');
    expect(await client().readAgentToken('0')).toEqual(found(owner, URI));
    await chain.setAgentURI('0', '');
    await chain.transfer('0', buyer);
    expect(await client().readAgentToken('0')).toEqual(found(buyer, ''));
    await chain.burn('0');
    expect(await client().readAgentToken('0')).toEqual({ outcome: 'not_found' });
  });

  test.each([2n ** 53n + 1n, 2n ** 256n - 1n])('is told from its neighbour at id %s', async (id) => {
    await chain.mint({ id, owner, uri: URI });
    expect(await client().readAgentToken(`${id}`)).toEqual(found(owner, URI));
    expect(await client().readAgentToken(`${id - 1n}`)).toEqual({ outcome: 'not_found' });
  });

  test.each(['', '-1', '0x0', `${2n ** 256n}`])('cannot have the id %j', async (id) => {
    expect(await client().readAgentToken(id)).toEqual({ outcome: 'not_found' });
  });

  test('is unknown with no RPC node, no registry, or a revert for another reason', async () => {
    expect(await client({ rpcUrl: null }).readAgentToken('7')).toEqual(SILENT);
    expect(await client({ registry: owner }).readAgentToken('7')).toEqual(SILENT);
    expect(await client({ registry: contractWallet.address }).readAgentToken('7')).toEqual(SILENT);
  });
});

describe('the chain is silent about wallets and tokens', () => {
  async function expectSilence(options = {}) {
    expect(await verify(contractWallet, {}, options)).toBe('silent');
    expect(await client(options).readAgentToken('7')).toEqual(SILENT);
  }

  describe.each(['eth_chainId', 'eth_call'])('when %s', (method) => {
    test.each([...OUTAGES, rpcError(-32603, 'internal error'), rpcError(-32005, 'rate limit')])(
      'fails with %j',
      async (outage) => {
        chain.fail(outage, method);
        await expectSilence();
      },
    );

    test.each(STALLS)('runs out of time (%s)', async (stall) => {
      chain.fail(stall, method);
      await expectSilence({ timeoutMs: SHORT_TIMEOUT_MS });
    });
  });

  test('when the node serves another chain', () => expectSilence({ chainId: 1 }));
});

test('a contract cannot make the server fetch a URL', async () => {
  const target = await forThisTest(startWebhookReceiver());
  const address = await chain.offchainContract(target.url);
  expect(await verify(newWallet(), { address })).toBe('invalid');
  expect(await client({ registry: address }).readAgentToken('7')).toEqual(SILENT);
  expect(target.deliveries).toEqual([]);
});
