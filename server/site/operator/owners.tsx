import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { XAccount } from '../components/agent.tsx';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Empty, Facts, Panel } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import { useLoad } from '../lib/use-load.ts';
import { Decision } from './decision.tsx';
import { CreateTeamButton } from './team-forms.tsx';

export function Owners({ api }: { api: Vrai }): VNode {
  const [name, setName] = useState<string>();
  return (
    <>
      <Panel title="Find an owner">
        <Form button="Look up" onSubmit={async (field) => setName(field('name') || undefined)}>
          <Field label="X handle or owner name" name="name" optional />
        </Form>
      </Panel>
      <WithoutAgents key={name} api={api} name={name} />
    </>
  );
}

function WithoutAgents({ api, name }: { api: Vrai; name: string | undefined }): VNode {
  const { cursor, controls } = usePaging();
  const page = useLoad(() => api.listOwnersWithoutAgents({ name, cursor }), cursor);
  return (
    <Panel title="Owners who have no agent" flush>
      <Loaded load={page}>
        {({ owners, next_cursor: next }) => (
          <>
            {owners.length === 0 && <Empty title="No such owner" />}
            {owners.map(({ owner_id: id, ...owner }) => (
              <div key={id} class="line spread">
                <Facts
                  across
                  of={{
                    Owner: owner.owner_x ? <XAccount handle={owner.owner_x} /> : <bdi>{owner.untrusted_name}</bdi>,
                    'First claim': <When at={owner.created_at} />,
                  }}
                />
                <div class="row">
                  <CreateTeamButton api={api} ownerId={id} />
                  <Decision
                    label="Delete"
                    action="Delete the owner record"
                    danger
                    decide={() => api.deleteAnyOwner(id).then(page.reload)}
                  >
                    <p>This removes their name, posts, proofs and alerts from Vrai. It cannot be undone.</p>
                  </Decision>
                </div>
              </div>
            ))}
            {controls(next)}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
