import type { DestinationType } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ChangeForm } from '../changes/button.tsx';
import { Choice, Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import type { Result } from '../lib/results.ts';
import { chosenKinds, KindsFields } from './alert-kinds.tsx';
import { useOwner } from './context.ts';
import { destinationsOf, failureOf, TYPE_NAMES } from './destinations.ts';

const ADDRESSES: Record<DestinationType, { help: string; placeholder: string }> = {
  slack: {
    help: 'Add an incoming webhook to a Slack app, and paste its address.',
    placeholder: 'https://hooks.slack.com/services/…',
  },
  discord: {
    help: 'Make a webhook under the channel’s Integrations, and paste its address.',
    placeholder: 'https://discord.com/api/webhooks/…',
  },
  email: {
    help: 'The address gets a link, and no alerts until someone confirms it there.',
    placeholder: 'on-call@example.com',
  },
  webhook: {
    help: 'Each alert is one request, signed as Standard Webhooks describes.',
    placeholder: 'https://example.com/hooks/vrai',
  },
};

const AUTHENTICATIONS = { none: 'Only the signature', basic: 'Basic authentication', header: 'A header' };

export function AddDestination({ types }: { types: DestinationType[] }): VNode {
  const { owner } = useOwner();
  const [type, setType] = useState<DestinationType>('slack');
  const offered = Object.entries(TYPE_NAMES).filter(([each]) => types.includes(each as DestinationType));

  async function add(field: Typed): Promise<Result> {
    const { destination, secret } = await destinationsOf(owner.team).add({
      type,
      address: field('address'),
      kinds: chosenKinds(field),
      basic_auth: field('username') ? { username: field('username'), password: field('password') } : undefined,
      header: field('name') ? { name: field('name'), value: field('value') } : undefined,
    });
    const failure = failureOf(destination);
    if (failure) return { tone: 'bad', text: `The address is added, but its link was not sent: ${failure}.` };
    if (secret)
      return {
        secret,
        text: 'The webhook is added. Check each alert’s signature with this secret, which Vrai shows only once.',
      };
    return { text: type === 'email' ? 'A link is on its way. Open it within 24 hours.' : 'The destination is added.' };
  }

  return (
    <ChangeForm
      button="Add the destination"
      work={add}
      explanations={{
        'field:header': 'Vrai cannot send a header of this name.',
        invalid_field:
          type === 'email'
            ? 'Enter one email address.'
            : 'Check the fields. The address must be http or https, with no user or password in it.',
      }}
    >
      <Choice
        label="Send to"
        name="type"
        options={Object.fromEntries(offered)}
        initial={type}
        onChange={(chosen) => setType(chosen as DestinationType)}
      />
      <p>{ADDRESSES[type].help}</p>
      <Field
        label="Address"
        name="address"
        type={type === 'email' ? 'text' : 'url'}
        placeholder={ADDRESSES[type].placeholder}
      />
      {type === 'webhook' && <AuthenticationFields />}
      <KindsFields initial={null} />
    </ChangeForm>
  );
}

function AuthenticationFields(): VNode {
  const [method, setMethod] = useState('none');
  return (
    <>
      <Choice label="Authentication" name="method" options={AUTHENTICATIONS} initial={method} onChange={setMethod} />
      {method === 'basic' && <Field label="User name" name="username" />}
      {method === 'basic' && <Field label="Password" name="password" type="password" optional />}
      {method === 'header' && <Field label="Header name" name="name" placeholder="Authorization" />}
      {method === 'header' && <Field label="Header value" name="value" type="password" />}
    </>
  );
}
