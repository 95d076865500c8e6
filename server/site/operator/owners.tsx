import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice } from '../components/fields.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { When } from '../components/time.tsx';
import { unless } from '../lib/errors.ts';
import { count } from '../lib/format.ts';
import { useLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { consoleAddress, ownerAddress } from './addresses.ts';
import { History } from './log.tsx';
import { ownerName } from './names.tsx';
import { OwnerPanel } from './owner-panel.tsx';
import { Search } from './search.tsx';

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
      <OwnerList key={`${which} ${name}`} api={api} name={name || undefined} all={!which} />
    </Panel>
  );
}

function OwnerList({ api, name, all }: { api: Vrai; name?: string; all: boolean }): VNode {
  const { cursor, controls } = usePaging();
  const page = useLoad(() => api.listOwnersWithoutAgents({ name, all, cursor }), cursor);
  return (
    <Loaded load={page}>
      {({ owners, next_cursor: next }) => (
        <>
          {owners.length === 0 && (
            <Empty title={cursor ? 'That was everything' : name || !all ? 'No such owner' : 'No owners yet'} />
          )}
          {owners.map((owner) => (
            <div key={owner.owner_id} class="line spread">
              <a href={ownerAddress(owner.owner_id)}>
                <bdi>{ownerName(owner)}</bdi>
              </a>
              <span class="quiet">
                {count(owner.agent_count, 'agent')} · on record <When at={owner.created_at} />
              </span>
            </div>
          ))}
          {controls(next)}
        </>
      )}
    </Loaded>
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
