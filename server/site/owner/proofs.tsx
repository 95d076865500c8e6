import { type DomainChallenge, PROOF_POINTS } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { useChanges } from '../changes/context.ts';
import { ProofValue } from '../components/agent.tsx';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Copyable, Notice, Panel } from '../components/layout.tsx';
import { client } from '../lib/client.ts';
import { PROOF_NAMES } from '../lib/labels.ts';
import { useOwner } from './context.ts';
import { signChallenge } from './sign-challenge.ts';
import { goToGitHub } from './sign-in.tsx';
import { WalletButtons } from './wallet-buttons.tsx';

const NO_MORE_SIGN_IN = 'You can no longer sign in with it, and your other sign-ins over all your agents end.';

const KINDS = [
  { type: 'github', name: 'GitHub', Add: AddGitHub, loss: NO_MORE_SIGN_IN },
  { type: 'wallet', name: 'wallet', Add: AddWallet, loss: NO_MORE_SIGN_IN },
  { type: 'domain', name: 'domain', Add: AddDomain, loss: 'Card endpoints under it are no longer marked as yours.' },
] as const;

export function Proofs(): VNode {
  const { owner, service } = useOwner();
  return (
    <Panel title="Proofs" aside={<span class="quiet">They count for all your agents</span>} flush>
      {KINDS.map(({ type, name, Add, loss }) => {
        const proof = owner.proofs.find((one) => one.type === type);
        // A team can drop a personal proof from before it was one, and add none.
        if (owner.team && type !== 'domain' && !proof) return null;
        const offer = service.methods[type] ? `Adds ${PROOF_POINTS[type]} points` : 'Not set up on this server';
        return (
          <div key={type} class="line spread">
            <div>
              <strong>{PROOF_NAMES[type]}</strong>
              <div class="quiet">{proof ? <ProofValue proof={proof} /> : offer}</div>
            </div>
            {proof ? (
              <ChangeButton label={`Remove ${name}`} title={`Remove your ${name} proof`}>
                <ChangeForm
                  danger
                  button="Remove the proof"
                  work={() => saying('The proof is removed.', client().removeProof(type))}
                >
                  <p>
                    Each of your agents loses {PROOF_POINTS[type]} points. {loss}
                  </p>
                  {type === 'wallet' && <TokensLost />}
                </ChangeForm>
              </ChangeButton>
            ) : (
              service.methods[type] && (
                <ChangeButton label={`Add ${name}`} title={`Add a ${name} proof`}>
                  <Add />
                </ChangeButton>
              )
            )}
          </div>
        );
      })}
    </Panel>
  );
}

/** An ERC-8004 link rests on the wallet. A sign-in that covers only some agents cannot see all the links. */
function TokensLost(): VNode | null {
  const { agents, slots } = useOwner().owner;
  const linked = agents.filter(({ proofs }) => proofs.some(({ type }) => type === 'erc8004'));
  const seesAll = agents.length >= slots.used;
  if (seesAll && linked.length === 0) return null;
  return (
    <Notice tone="warn">
      An agent with an ERC-8004 token loses that link too, and so {PROOF_POINTS.wallet + PROOF_POINTS.erc8004} points in
      all{seesAll && `: ${linked.map(({ handle }) => handle).join(', ')}`}.
    </Notice>
  );
}

function AddGitHub(): VNode {
  return (
    <Form button="Continue to GitHub" onSubmit={() => goToGitHub('proof')}>
      <p>Your GitHub login becomes public on your agents’ profiles, and you can sign in with it.</p>
    </Form>
  );
}

function AddWallet(): VNode {
  const { service } = useOwner();
  const { commit } = useChanges();
  return (
    <>
      <p>You sign a message, which costs nothing and sends no transaction. Vrai never publishes the address.</p>
      <WalletButtons
        verb="Sign with"
        onChoose={(wallet) =>
          commit(async () =>
            saying(
              'Your wallet is proven.',
              client().proveWallet(await signChallenge(wallet, service.chain_id, 'proof')),
            ),
          )
        }
      />
    </>
  );
}

function AddDomain(): VNode {
  const [asked, setAsked] = useState<DomainChallenge & { domain: string }>();
  if (!asked) {
    const ask = async (domain: string): Promise<void> =>
      setAsked({ domain, ...(await client().startDomainProof({ domain })) });
    return (
      <Form
        button="Get the DNS record"
        explanations={{ invalid_field: 'Enter a public domain name, such as example.com.' }}
        onSubmit={(field) => ask(field('domain'))}
      >
        <p>The domain becomes public on your agents’ profiles.</p>
        <Field label="Domain" name="domain" placeholder="example.com" />
      </Form>
    );
  }
  return (
    <ChangeForm
      button="Check the record"
      explanations={{
        unavailable: 'DNS gave Vrai no answer about this domain. Try again in a minute.',
        record_not_found:
          'The record is not visible yet, and DNS can take a while. It stays the same, so you can come back later.',
      }}
      work={() => saying('Your domain is proven.', client().proveDomain({ domain: asked.domain }))}
    >
      <p>Add a TXT record with this name:</p>
      <Copyable label="the name of the record">{asked.untrusted_record_name}</Copyable>
      <p>Give it this value, and leave it in place. Vrai looks again every day.</p>
      <Copyable label="the value of the record">{asked.record_value}</Copyable>
    </ChangeForm>
  );
}
