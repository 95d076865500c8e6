import type { VNode } from 'preact';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Facts, Panel, Tag } from '../components/layout.tsx';
import { When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { ChangeButton, ChangeForm, saying } from './change-button.tsx';
import { type Result, useOwner } from './changes.ts';

const RESULTS = {
  delivered: 'Delivered',
  gone: 'The receiver answered 410 Gone',
  refused: 'Refused, because the address is internal',
  failed: 'Failed',
};

async function setWebhook(field: (name: string) => string): Promise<Result> {
  const { secret } = await client().setWebhook({ url: field('url') });
  return {
    text: 'The webhook is set. Check each alert’s signature with this secret, which Vrai shows only once.',
    secret,
  };
}

export function Alerts(): VNode {
  const {
    owner: { webhook },
    refresh,
  } = useOwner();
  const state = webhook && (
    <Tag tone={webhook.state === 'active' ? 'good' : 'bad'}>{webhook.state === 'active' ? 'Active' : 'Disabled'}</Tag>
  );
  return (
    <Panel title="Alerts" aside={state}>
      <p>
        A webhook hears when an agent is overdue, recovers, or is suspended, released or deleted, when its key, card or
        proofs change, and when a recovery starts.
      </p>
      {webhook && (
        <Facts
          of={{
            'Sent to': <bdi>{webhook.untrusted_origin}</bdi>,
            'Last alert':
              webhook.last_result && webhook.last_attempt_at ? (
                <>
                  {RESULTS[webhook.last_result]}, <When at={webhook.last_attempt_at} />
                </>
              ) : (
                'None yet'
              ),
          }}
        />
      )}
      <div class="row">
        <ChangeButton label={webhook ? 'Replace webhook' : 'Add a webhook'} title="Set your webhook">
          <ChangeForm
            button="Set the webhook"
            work={setWebhook}
            explanations={{ invalid_field: 'Enter a public http or https address, with no user or password in it.' }}
          >
            <p>Alerts are signed as Standard Webhooks describes. You get a new signing secret.</p>
            <Field label="Webhook address" name="url" type="url" placeholder="https://example.com/hooks/vrai" />
          </ChangeForm>
        </ChangeButton>
        {webhook?.state === 'active' && (
          <ChangeButton label="Send a test" title="Send a test alert">
            <ChangeForm
              button="Send it"
              work={() =>
                saying('A test alert is on its way. Refresh Alerts to see its result.', client().testWebhook())
              }
            >
              <p>
                Your webhook gets an alert of the type <code>webhook.test</code>.
              </p>
            </ChangeForm>
          </ChangeButton>
        )}
        {webhook && (
          <>
            <ChangeButton label="Remove webhook" title="Remove your webhook">
              <ChangeForm
                danger
                button="Remove the webhook"
                work={() => saying('The webhook is removed.', client().removeWebhook())}
              >
                <p>Alerts that are still waiting are dropped.</p>
              </ChangeForm>
            </ChangeButton>
            <Form button="Refresh" look="small" onSubmit={refresh} />
          </>
        )}
      </div>
    </Panel>
  );
}
