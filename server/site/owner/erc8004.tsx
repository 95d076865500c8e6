import { type ManagedAgent, PROOF_POINTS } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Field } from '../components/fields.tsx';
import { Copyable, Notice } from '../components/layout.tsx';
import { client } from '../lib/client.ts';
import { CHAIN_IS_SILENT } from '../lib/labels.ts';
import { useStored } from '../lib/use-stored.ts';
import { useOwner } from './context.ts';
import { type Purchase, TokenMaker } from './token-maker.tsx';

const EXPLANATIONS = {
  token_mismatch:
    'That token does not exist yet, belongs to a wallet other than your proven one, or points to another address.',
  'field:token_id': 'A token id is a whole number.',
  unavailable: CHAIN_IS_SILENT,
};

export function Erc8004Button({ agent }: { agent: ManagedAgent }): VNode | null {
  const { service } = useOwner();
  if (agent.proofs.some(({ type }) => type === 'erc8004')) {
    return (
      <ChangeButton label="Unlink ERC-8004" title={`Unlink the token of ${agent.handle}`}>
        <ChangeForm
          danger
          button="Unlink the token"
          work={() => saying('The token is unlinked.', client().removeErc8004(agent.agent_id))}
        >
          <p>The agent loses {PROOF_POINTS.erc8004} points. Nothing changes on the chain.</p>
        </ChangeForm>
      </ChangeButton>
    );
  }
  if (!service.methods.erc8004) return null;
  return (
    <ChangeButton label="Register on ERC-8004" title={`Register ${agent.handle} on ERC-8004`}>
      <Registration agent={agent} />
    </ChangeButton>
  );
}

function Registration({ agent }: { agent: ManagedAgent }): VNode {
  const { owner, service } = useOwner();
  // It cost gas, so it outlasts this dialog and this page until the token is linked.
  const [purchase, setPurchase] = useStored<Purchase>(`vrai-erc8004-${agent.agent_id}`);
  const tokenId = purchase?.tokenId;

  async function link(token_id: string): Promise<void> {
    await client().proveErc8004(agent.agent_id, { token_id });
    setPurchase(null);
  }

  if (!owner.proofs.some(({ type }) => type === 'wallet')) {
    return <Notice>Add a wallet under Proofs first. The token has to belong to it.</Notice>;
  }
  return (
    <ol class="numbered">
      <li class="stack">
        <strong>Make a token that points to this address</strong>
        <Copyable label="the address of the registration file">{agent.erc8004_url}</Copyable>
        <p class="quiet">
          This is a transaction on chain {service.chain_id}, to <code>{service.erc8004_registry}</code>, and costs gas.
          Send it from your proven wallet.
        </p>
        <TokenMaker uri={agent.erc8004_url} purchase={purchase} onPurchase={setPurchase} />
      </li>
      <li class="stack">
        <strong>Link it, or one that you already have</strong>
        <ChangeForm
          key={tokenId}
          button="Link the token"
          explanations={EXPLANATIONS}
          work={(field) => saying('The token is linked.', link(field('token_id')))}
        >
          <Field label="Token id" name="token_id" initial={tokenId} />
        </ChangeForm>
      </li>
    </ol>
  );
}
