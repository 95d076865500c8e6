import type { Person } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { Tag } from '../components/layout.tsx';
import { When } from '../components/time.tsx';

export function PersonName({ person }: { person: Person }): VNode {
  return <bdi>{person.untrusted_email ?? person.person_id}</bdi>;
}

export function PersonLine({ person, children }: { person: Person; children?: ComponentChildren }): VNode {
  return (
    <div class="line spread">
      <div>
        <PersonName person={person} /> {person.is_operator && <Tag>Operator</Tag>}
        <div class="quiet">
          {person.teams.join(', ') || 'In no team'} · signed in <When at={person.signed_in_at} />
        </div>
      </div>
      {children}
    </div>
  );
}
