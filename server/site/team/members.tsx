import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Field } from '../components/fields.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { useLoad } from '../lib/use-load.ts';
import { PersonLine } from './person.tsx';
import { RemoveButton } from './removal.tsx';

interface Props {
  api: Vrai;
  team: string;
  asOperator?: boolean;
}

export function Members({ api, team, asOperator }: Props): VNode {
  const load = useLoad(() => Promise.all([api.listMembers(team), api.getTeam(team)]), team);
  return (
    <Loaded load={load}>
      {([{ untrusted_emails: emails, people }, { untrusted_group: group }]) => (
        <div class="halves">
          <Panel title="Listed addresses" aside={(asOperator || !group) && <AddButton api={api} team={team} />} flush>
            {group && (
              <p class="line quiet">
                Everyone in the group <bdi class="mono">{group}</bdi> of your company’s sign-in is a member too.
                {!asOperator && ' Only the operator can add an address beside it.'}
              </p>
            )}
            {emails.length === 0 && <Empty title="No address is listed" />}
            {emails.map((email) => (
              <div key={email} class="line spread">
                <bdi>{email}</bdi>
                <RemoveButton remove={(options) => api.changeMembers(team, { remove: [email] }, options)}>
                  <bdi>{email}</bdi> comes off the list of {team}.
                  {group && ' While they are in its group, they can sign in again.'}
                </RemoveButton>
              </div>
            ))}
          </Panel>
          <Panel title="People who have signed in" flush>
            {people.length === 0 && <Empty title="Nobody yet" />}
            {people.map((person) => (
              <PersonLine key={person.person_id} person={person} />
            ))}
          </Panel>
        </div>
      )}
    </Loaded>
  );
}

function AddButton({ api, team }: Props): VNode {
  const add = (typed: string): Promise<unknown> => api.changeMembers(team, { add: typed.match(/[^\s,;]+/g) ?? [] });
  return (
    <ChangeButton label="Add members" title={`Add members to ${team}`}>
      <ChangeForm
        button="Add them"
        explanations={{ invalid_field: 'One of those is not an email address, or the list is full. Nobody was added.' }}
        work={(field) => saying('They are on the list, and can sign in.', add(field('emails')))}
      >
        <p>Whoever signs in with one of these verified addresses has full control of the team’s agents.</p>
        <Field label="Email addresses" name="emails" placeholder="ada@example.com, bo@example.com" />
      </ChangeForm>
    </ChangeButton>
  );
}
