import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import { CHAIN_IS_SILENT } from '../lib/labels.ts';
import { useWallets } from '../lib/use-wallets.ts';
import type { Wallet } from '../lib/wallet.ts';

const EXPLANATIONS: Explanations = {
  unavailable: CHAIN_IS_SILENT,
  link_expired: 'The message was signed too late. Try again, and sign within ten minutes.',
};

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
        return (
          <Form
            key={uuid}
            button={label}
            look=""
            explanations={{ ...EXPLANATIONS, ...explanations }}
            onSubmit={() => onChoose(wallet)}
          />
        );
      })}
    </>
  );
}
