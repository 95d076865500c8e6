import { hexToString } from 'viem';
import { newWallet } from '../stand-ins/chain.ts';

/** Puts a wallet into the tab, announced as EIP-6963 says. It signs in Node, and sends transactions to `chain`. */
export async function installWallet(page, chain = undefined) {
  const wallet = { ...newWallet(), declines: false };

  async function onChain(method, params) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return (await fetch(chain.rpcUrl, { method: 'POST', body })).json();
  }

  await page.exposeFunction('askWallet', async ({ method, params }) => {
    if (wallet.declines) return { error: { code: 4001, message: 'User rejected the request.' } };
    if (method === 'eth_requestAccounts') return { result: [wallet.address] };
    if (method === 'personal_sign') return { result: await wallet.sign(hexToString(params[0])) };
    if (method === 'wallet_switchEthereumChain')
      return Number(params[0].chainId) === chain.chainId ? { result: null } : { error: { code: 4902 } };
    return onChain(method, method === 'eth_sendTransaction' ? [{ ...params[0], gasPrice: '0x0' }] : params);
  });

  await page.addInitScript(() => {
    const request = async (call) => {
      const { result, error } = await window.askWallet(call);
      if (error) throw error;
      return result;
    };
    const detail = {
      info: { uuid: 'test', name: 'Test Wallet', icon: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>' },
      provider: { request },
    };
    addEventListener('eip6963:requestProvider', () =>
      dispatchEvent(new CustomEvent('eip6963:announceProvider', { detail })),
    );
  });
  return wallet;
}
