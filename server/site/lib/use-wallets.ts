import { useEffect, useState } from 'preact/hooks';
import type { Wallet } from './wallet.ts';

export function useWallets(): Wallet[] {
  const [wallets, setWallets] = useState<Wallet[]>([]);
  useEffect(() => {
    const announced = new Map<string, Wallet>();
    const add = (event: Event): void => {
      const wallet = (event as CustomEvent<Wallet>).detail;
      setWallets([...announced.set(wallet.info.uuid, wallet).values()]);
    };
    // An older wallet only sets this. The first announcement replaces it.
    const { ethereum } = window as { ethereum?: Wallet['provider'] };
    if (ethereum) setWallets([{ info: { uuid: 'injected', name: 'your wallet' }, provider: ethereum }]);
    addEventListener('eip6963:announceProvider', add);
    dispatchEvent(new Event('eip6963:requestProvider'));
    return () => removeEventListener('eip6963:announceProvider', add);
  }, []);
  return wallets;
}
