import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice } from '../components/fields.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Pages } from '../components/pages.tsx';
import { Search } from '../components/search.tsx';
import { When } from '../components/time.tsx';
import { unless } from '../lib/errors.ts';
import { count } from '../lib/format.ts';
import { useLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { consoleAddress, ownerAddress } from './addresses.ts';
import { History } from './log.tsx';
import { ownerName } from './names.tsx';
import { OwnerPanel } from './owner-panel.tsx';

const WHICH = { '': 'All', 'no-agent': 'Those with no agent' };

export function Owners({ api }: { api: Vrai }): VNode {
  const [id] = useQuery('owner');
  const [name, setName] = useQuery('name');
  const [which, setWhich] = useQuery('owners');
  if (id) return <OwnerPage api={api} id={id} />;
  return (
    <Panel title="Owners" flush>
      <Search label="X handle, owner name or team" button="Look up" text={name} onSearch={setName}>
        <Choice label="Show" name="owners" options={WHICH} initial={which} onChange={setWhich} />
      </Search>
      <Pages
        key={`${which} ${name}`}
        read={(cursor) => api.listOwnersWithoutAgents({ name: name || undefined, all: !which, cursor })}
        whenEmpty={<Empty title={name || which ? 'No such owner' : 'No owners yet'} />}
      >
        {({ owners }) =>
          owners.map((owner) => (
            <div key={owner.owner_id} class="line spread">
              <a href={ownerAddress(owner.owner_id)}>
                <bdi>{ownerName(owner)}</bdi>
              </a>
              <span class="quiet">
                {count(owner.agent_count, 'agent')} · on record <When at={owner.created_at} />
              </span>
            </div>
          ))
        }
      </Pages>
    </Panel>
  );
}

function OwnerPage({ api, id }: { api: Vrai; id: string }): VNode {
  const inspected = useLoad(() => unless(api.inspectOwner(id), 'not_found'), id);
  return (
    <>
      <a href={consoleAddress('Owners')}>All owners</a>
      <Loaded load={inspected}>
        {(ownership) =>
          ownership ? (
            <OwnerPanel api={api} {...ownership} />
          ) : (
            <div class="panel">
              <Empty title="No owner has that id">If they were deleted, what is left of their history follows.</Empty>
            </div>
          )
        }
      </Loaded>
      <History api={api} of={{ owner_id: id }} />
    </>
  );
}
