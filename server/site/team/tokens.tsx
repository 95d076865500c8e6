import {
  type NewToken,
  TOKEN_SCOPE_VALUES,
  type TokenRecord,
  type TokenRequest,
  type TokenScope,
  type Vrai,
} from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Check, Choice, Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import { Empty, Facts, Panel, Tag } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { When } from '../components/time.tsx';
import { words } from '../lib/format.ts';
import type { Result } from '../lib/results.ts';

const SCOPES: Record<TokenScope, string> = {
  enroll: 'add agents to the team',
  cards: 'publish the cards of its agents',
  read: 'read the registry and the team’s fleet',
};
const LIFETIMES = { 7: 'In 7 days', 30: 'In 30 days', 90: 'In 90 days', 365: 'In a year', never: 'Never' };
const EXPLANATIONS = {
  'field:scopes': 'Choose at least one scope.',
  'field:label': 'A label is one line of up to 100 characters.',
};

interface Props {
  api: Vrai;
  team: string;
  create(request: TokenRequest): Promise<NewToken>;
}

export function Tokens({ api, team, create }: Props): VNode {
  return (
    <Panel title="Tokens" aside={<MakeToken team={team} create={create} />} flush>
      <Pages
        read={(cursor) => api.listTokens(team, { cursor })}
        whenEmpty={
          <Empty title="No tokens yet">A token lets a pipeline enrol agents, publish cards or read the fleet.</Empty>
        }
      >
        {({ tokens }) =>
          tokens.map((token) => (
            <Token key={token.token_id} token={token} revoke={() => api.revokeToken(team, token.token_id)} />
          ))
        }
      </Pages>
    </Panel>
  );
}

function MakeToken({ team, create }: Omit<Props, 'api'>): VNode {
  async function make(field: Typed): Promise<Result> {
    const { token: secret } = await create({
      scopes: TOKEN_SCOPE_VALUES.filter((scope) => field(scope)),
      label: field('label') || undefined,
      expires_in_days: field('days') === 'never' ? null : Number(field('days')),
    });
    return {
      text: `This is the new token of ${team}. Vrai shows it only once: put it in your secret store now.`,
      secret,
    };
  }

  return (
    <ChangeButton label="Make a token" title={`Make a token for ${team}`}>
      <ChangeForm button="Make the token" work={make} explanations={EXPLANATIONS}>
        <Field label="What it is for" name="label" placeholder="Deployment pipeline" optional />
        <div>
          {Object.entries(SCOPES).map(([scope, allows]) => (
            <Check key={scope} name={scope}>
              <code>{scope}</code> to {allows}
            </Check>
          ))}
        </div>
        <Choice label="It ends" name="days" options={LIFETIMES} initial="90" />
      </ChangeForm>
    </ChangeButton>
  );
}

export function TokenName({ token }: { token: TokenRecord }): VNode {
  return <bdi>{token.untrusted_label ?? token.token_id}</bdi>;
}

function Token({ token, revoke }: { token: TokenRecord; revoke(): Promise<unknown> }): VNode {
  const { state, expires_at: endsAt, last_used_at: usedAt } = token;
  return (
    <div class="line stack tight">
      <div class="spread">
        <div class="row">
          <strong>
            <TokenName token={token} />
          </strong>
          <Tag tone={state === 'active' ? 'good' : 'plain'}>{words(state)}</Tag>
        </div>
        {state === 'active' && (
          <ChangeButton label="Revoke" title="Revoke the token">
            <ChangeForm danger button="Revoke the token" work={() => saying('The token is revoked.', revoke())}>
              <p>
                <TokenName token={token} /> stops working at once. Agents that it enrolled keep their keys.
              </p>
            </ChangeForm>
          </ChangeButton>
        )}
      </div>
      <Facts
        across
        of={{
          Scopes: token.scopes.join(', '),
          'Made by': <bdi>{token.untrusted_maker_email ?? token.made_by ?? 'The operator'}</bdi>,
          Made: <When at={token.created_at} />,
          'Last used': usedAt ? <When at={usedAt} /> : 'Never',
          [state === 'active' ? 'Ends' : 'Ended']: state !== 'revoked' && (endsAt ? <When at={endsAt} /> : 'Never'),
        }}
      />
    </div>
  );
}
