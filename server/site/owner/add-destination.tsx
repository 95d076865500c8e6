import type { DestinationType } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from '../components/fields.tsx';
import type { Result } from '../lib/results.ts';
import { chosenKinds, KindsFields } from './alert-kinds.tsx';
import { ChangeForm } from './change-button.tsx';
import { useOwner } from './changes.ts';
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

  async function add(field: (name: string) => string): Promise<Result> {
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
      <Switch<DestinationType> label="Send to" options={Object.fromEntries(offered)} value={type} onChange={setType} />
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
      <Switch label="Authentication" options={AUTHENTICATIONS} value={method} onChange={setMethod} />
      {method === 'basic' && <Field label="User name" name="username" />}
      {method === 'basic' && <Field label="Password" name="password" type="password" optional />}
      {method === 'header' && <Field label="Header name" name="name" placeholder="Authorization" />}
      {method === 'header' && <Field label="Header value" name="value" type="password" />}
    </>
  );
}

/** A choice on which other fields depend. */
function Switch<Value extends string>({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: Record<string, string>;
  value: Value;
  onChange(value: Value): void;
}): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries(options).map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
