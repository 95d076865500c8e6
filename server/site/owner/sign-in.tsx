import type { Purpose, Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../components/form.tsx';
import { Copyable, Panel } from '../components/layout.tsx';
import { StaffSignIn } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { useResults } from '../lib/results.ts';
import type { Wallet } from '../lib/wallet.ts';
import { Recovery } from './recovery.tsx';
import { remembersRecovery } from './recovery-standing.ts';
import { signChallenge } from './sign-challenge.ts';
import { WalletButtons } from './wallet-buttons.tsx';

export const UNKNOWN_IDENTITY =
  'No owner has proven that account or wallet. Sign in with an owner link first, and add it as a proof.';

export async function goToGitHub(purpose: Purpose): Promise<void> {
  await client().startGitHub({ purpose });
  location.assign(client().authorizeGitHub());
}

interface ProofProps {
  service: Service;
  /** Which to offer. Without it, all that the server has. */
  only?: { github: boolean; wallet: boolean };
}

export function ProofSignIns({ service, only: { github, wallet } = service.methods }: ProofProps): VNode {
  const { refresh } = useResults();

  async function signInWith(chosen: Wallet): Promise<void> {
    await client().signInWithWallet(await signChallenge(chosen, service.chain_id, 'sign_in'));
    await refresh();
  }

  return (
    <>
      {github && <Form button="Sign in with GitHub" look="" onSubmit={() => goToGitHub('sign_in')} />}
      {wallet && (
        <WalletButtons
          verb="Sign in with"
          explanations={{ unknown_identity: UNKNOWN_IDENTITY }}
          onChoose={signInWith}
        />
      )}
    </>
  );
}

export function SignIn({ service }: { service: Service }): VNode {
  const { methods, access } = service;
  const forMembers = methods.oidc ? (
    <StaffSignIn />
  ) : (
    <p>Ask the operator of this server for your team’s sign-in link.</p>
  );
  // Settled once, so that the panel does not jump when a recovery starts.
  const [isBackForRecovery] = useState(remembersRecovery);
  const recovery = (
    <Panel title="Lost the agent’s key?">
      {methods.x ? <Recovery /> : <p>Ask the operator of this server for a sign-in link.</p>}
    </Panel>
  );
  if (access === 'private') {
    return (
      <Step title="Sign in">
        <p>This registry is private. It is open to the members of its teams.</p>
        {forMembers}
        <details>
          <summary>I own an agent outside any team</summary>
          <div class="stack">
            <p>Open an owner link from your agent, or use a proof that you added earlier.</p>
            <ProofSignIns service={service} />
          </div>
        </details>
      </Step>
    );
  }
  return (
    <Step title="Sign in as an owner">
      <p>
        There is no password. You get in {methods.oidc && 'with your company’s account, '}through your agent, or with a
        proof that you added earlier.
      </p>
      {isBackForRecovery && recovery}
      {methods.oidc && <Panel title="As a member of a team">{forMembers}</Panel>}
      <Panel title="Through your agent">
        <p>Say this to your agent, and open the link that it gives you.</p>
        <Copyable label="the request">Send me a Vrai owner link.</Copyable>
      </Panel>
      <Panel title="With a proof">
        <ProofSignIns service={service} />
      </Panel>
      {!isBackForRecovery && recovery}
    </Step>
  );
}
