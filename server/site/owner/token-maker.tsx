import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Form } from '../components/form.tsx';
import { Copyable, Notice } from '../components/layout.tsx';
import { accountOf, type Wallet } from '../lib/wallet.ts';
import { useOwner } from './context.ts';
import { sendRegistration, tokenIdOf } from './identity-registry.ts';
import { WalletButtons } from './wallet-buttons.tsx';

/** A transaction that was paid for, and its token once that is known. */
export interface Purchase {
  hash: string;
  tokenId?: string;
}

interface Props {
  uri: string;
  purchase: Purchase | null;
  onPurchase(purchase: Purchase | null): void;
}

/** Makes an ERC-8004 token, after showing which account pays. */
export function TokenMaker({ uri, purchase, onPurchase }: Props): VNode {
  const { service } = useOwner();
  const [sender, setSender] = useState<{ wallet: Wallet; account: string }>();

  async function findToken(wallet: Wallet, hash: string): Promise<void> {
    onPurchase({ hash, tokenId: await tokenIdOf(wallet, service, hash) });
  }

  async function send(wallet: Wallet, account: string): Promise<void> {
    const hash = await sendRegistration(wallet, service, account, uri);
    onPurchase({ hash });
    // The next view has a button that looks again, and shows what goes wrong.
    await findToken(wallet, hash).catch(() => {});
  }

  function startOver(): void {
    setSender(undefined);
    onPurchase(null);
  }

  if (purchase) {
    const { hash, tokenId } = purchase;
    return (
      <>
        {tokenId ? (
          <Notice tone="good">Registered as token {tokenId}.</Notice>
        ) : (
          <>
            <p>This transaction was sent. Its token has an id once the chain confirms it.</p>
            <Copyable label="the transaction’s hash">{hash}</Copyable>
            <WalletButtons verb="Get the token id with" onChoose={(wallet) => findToken(wallet, hash)} />
          </>
        )}
        <div class="row">
          <Button onClick={startOver}>Forget it, and make another</Button>
        </div>
      </>
    );
  }
  if (!sender) {
    return (
      <WalletButtons
        verb="Register with"
        onChoose={async (wallet) => setSender({ wallet, account: await accountOf(wallet) })}
      />
    );
  }
  return (
    <>
      <Form button="Send from this account" onSubmit={() => send(sender.wallet, sender.account)}>
        <p>This account pays, and owns the token. Unless it is your proven wallet, the token cannot be linked.</p>
        <Copyable label="the account">{sender.account}</Copyable>
      </Form>
      <div class="row">
        <Button onClick={startOver}>Choose again</Button>
      </div>
    </>
  );
}
