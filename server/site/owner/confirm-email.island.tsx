import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Form } from '../components/form.tsx';
import { Loading } from '../components/loaded.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { useLinkSecret } from '../lib/use-link-secret.ts';

/** It takes a press of the button, because some mail scanners run a page's scripts. */
export default function ConfirmEmail(): VNode {
  const [secret] = useLinkSecret();
  const [confirmed, setConfirmed] = useState<string>();
  if (secret === undefined) return <Loading />;
  if (secret === null) {
    return (
      <Step title="This link is not complete">
        <p>Open the whole link from the email, with the part after the #.</p>
      </Step>
    );
  }
  if (confirmed === secret) {
    return (
      <Step title="Your address is confirmed">
        <p>It gets alerts from now on. You can close this page.</p>
      </Step>
    );
  }
  return (
    <Step title="Get alerts by email?">
      <Form
        key={secret}
        button="Confirm my address"
        explanations={{
          link_expired: 'This link has been used or has expired. Whoever added your address can send a new one.',
        }}
        onSubmit={() =>
          client()
            .confirmDestination({ secret })
            .then(() => setConfirmed(secret))
        }
      >
        <p>Vrai will send alerts about agents to the address at which you got this link.</p>
      </Form>
    </Step>
  );
}
