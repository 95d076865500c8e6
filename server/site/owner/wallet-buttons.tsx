import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import { useWallets } from '../lib/use-wallets.ts';
import type { Wallet } from '../lib/wallet.ts';

interface Props {
  /** Goes before the wallet's name. */
  verb: string;
  onChoose(wallet: Wallet): Promise<unknown>;
  explanations?: Explanations;
}

export function WalletButtons({ verb, onChoose, explanations }: Props): VNode {
  const wallets = useWallets();
  if (wallets.length === 0) return <p class="quiet">No wallet was found in this browser.</p>;
  return (
    <>
      {wallets.map((wallet) => {
        const { uuid, name, icon } = wallet.info;
        const label = (
          <>
            {icon && <img src={icon} alt="" width="16" height="16" />}
            {verb} {name}
          </>
        );
        return <Form key={uuid} button={label} look="" explanations={explanations} onSubmit={() => onChoose(wallet)} />;
      })}
    </>
  );
}
