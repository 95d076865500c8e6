import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { useLoad } from '../lib/use-load.ts';
import { PersonLine, PersonName } from '../team/person.tsx';
import { RemoveButton } from '../team/removal.tsx';
import { consoleAddress } from './addresses.ts';

export function People({ api }: { api: Vrai }): VNode {
  const { cursor, controls } = usePaging();
  const page = useLoad(() => api.listPeople({ cursor }), cursor);
  return (
    <Panel title="People who have signed in" flush>
      <Loaded load={page}>
        {({ people, next_cursor: next }) => (
          <>
            {people.length === 0 && <Empty title="Nobody yet" />}
            {people.map((person) => (
              <PersonLine key={person.person_id} person={person}>
                <div class="row wide">
                  <a href={consoleAddress('Audit', { 'log-actor': person.person_id })}>What they did</a>
                  <RemoveButton remove={(options) => api.removePerson(person.person_id, options)}>
                    <PersonName person={person} /> comes off every team’s list. Take them out of their groups at the
                    provider too, or they can sign in again.
                  </RemoveButton>
                </div>
              </PersonLine>
            ))}
            {controls(next)}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
