import type { Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Form } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { Loading } from '../components/loaded.tsx';
import { Results } from '../components/results.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { useResults } from '../lib/results.ts';
import { useLinkSecret } from '../lib/use-link-secret.ts';
import { Account } from './account.tsx';
import { takeSignInResult } from './sign-in-results.tsx';

export default function OwnerArea({ service }: { service: Service }): VNode {
  return (
    <Results>
      <Entrance service={service} />
    </Results>
  );
}

function Entrance({ service }: { service: Service }): VNode {
  const [secret, forgetSecret] = useLinkSecret();
  const { report } = useResults();
  useEffect(() => {
    const result = takeSignInResult();
    if (result) report(result);
  }, []);

  if (secret === undefined) return <Loading />;
  if (location.origin !== service.public_url) {
    return (
      <Step title="Use the public address">
        <Notice tone="warn">
          Signing in works only at {service.public_url}, the address that this server is set to.
        </Notice>
        <a class="button primary" href={`${service.public_url}/owner${secret ? `#${secret}` : ''}`}>
          Go there
        </a>
      </Step>
    );
  }
  return secret ? (
    <Step key={secret} title="Sign in with this link?">
      <p>An owner link works once, for 15 minutes. Confirm only if you asked for it yourself.</p>
      <Form
        button="Confirm and sign in"
        explanations={{
          link_expired:
            'This link has been used or has ended. If it has signed this browser in, continue without it. If not, ask for a new one.',
        }}
        onSubmit={() => client().signInWithLink({ secret }).then(forgetSecret)}
      />
      <Button look="" onClick={forgetSecret}>
        Continue without it
      </Button>
    </Step>
  ) : (
    <Account service={service} />
  );
}
