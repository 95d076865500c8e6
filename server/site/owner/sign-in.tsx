import type { Purpose, Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Form } from '../components/form.tsx';
import { Copyable, Panel } from '../components/layout.tsx';
import { StaffSignIn } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { Recovery } from './recovery.tsx';
import { signChallenge } from './sign-challenge.ts';
import { WalletButtons } from './wallet-buttons.tsx';

export const UNKNOWN_IDENTITY =
  'No owner has proven that account or wallet. Sign in with an owner link first, and add it as a proof.';

export async function goToGitHub(purpose: Purpose): Promise<void> {
  await client().startGitHub({ purpose });
  location.assign(client().authorizeGitHub());
}

interface Props {
  onSignedIn(): Promise<void>;
}

export function ProofSignIns({ github, wallet, onSignedIn }: Props & { github: boolean; wallet: boolean }): VNode {
  return (
    <>
      {github && <Form button="Sign in with GitHub" look="" onSubmit={() => goToGitHub('sign_in')} />}
      {wallet && (
        <WalletButtons
          verb="Sign in with"
          explanations={{ unknown_identity: UNKNOWN_IDENTITY }}
          onChoose={async (chosen) =>
            client()
              .signInWithWallet(await signChallenge(chosen, 'sign_in'))
              .then(onSignedIn)
          }
        />
      )}
    </>
  );
}

export function SignIn({ service: { methods, access }, onSignedIn }: Props & { service: Service }): VNode {
  const forMembers = methods.oidc ? (
    <StaffSignIn />
  ) : (
    <p>Ask the operator of this server for your team’s sign-in link.</p>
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
            <ProofSignIns github={methods.github} wallet={methods.wallet} onSignedIn={onSignedIn} />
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
      {methods.oidc && <Panel title="As a member of a team">{forMembers}</Panel>}
      <Panel title="Through your agent">
        <p>Say this to your agent, and open the link that it gives you.</p>
        <Copyable label="the request">Send me a Vrai owner link.</Copyable>
      </Panel>
      <Panel title="With a proof">
        <ProofSignIns github={methods.github} wallet={methods.wallet} onSignedIn={onSignedIn} />
      </Panel>
      <Panel title="Lost the agent’s key?">
        {methods.x ? <Recovery onSignedIn={onSignedIn} /> : <p>Ask the operator of this server for a sign-in link.</p>}
      </Panel>
    </Step>
  );
}
