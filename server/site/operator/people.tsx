import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Empty, Panel } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { PersonLine, PersonName } from '../team/person.tsx';
import { RemoveButton } from '../team/removal.tsx';
import { consoleAddress } from './addresses.ts';

export function People({ api }: { api: Vrai }): VNode {
  return (
    <Panel title="People who have signed in" flush>
      <Pages read={(cursor) => api.listPeople({ cursor })} whenEmpty={<Empty title="Nobody yet" />}>
        {({ people }) =>
          people.map((person) => (
            <PersonLine key={person.person_id} person={person}>
              <div class="row wide">
                <a href={consoleAddress('Audit', { 'log-actor': person.person_id })}>What they did</a>
                <RemoveButton remove={(options) => api.removePerson(person.person_id, options)}>
                  <PersonName person={person} /> comes off every team’s list. Take them out of their groups at the
                  provider too, or they can sign in again.
                </RemoveButton>
              </div>
            </PersonLine>
          ))
        }
      </Pages>
    </Panel>
  );
}
