import type { Vrai } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { VNode } from 'preact';
import { JobsTable } from '../components/jobs-table.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Search } from '../components/search.tsx';
import { useLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { AnyCard } from './card.tsx';
import { History } from './log.tsx';
import { Moderation, readAgent } from './moderation.tsx';
import { useOverview } from './overview.ts';
import { OwnerPanel } from './owner-panel.tsx';
import { ReportsOf } from './reports.tsx';

export function Agents({ api }: { api: Vrai }): VNode {
  const [typed, lookUp] = useQuery('inspect');
  const ref = agentRef(typed);
  return (
    <>
      <Panel title="Find an agent" flush>
        <Search label="Handle or id" button="Look up" text={typed} onSearch={lookUp} />
      </Panel>
      {ref && <AgentPage key={ref} api={api} agent={ref} />}
    </>
  );
}

function AgentPage({ api, agent: ref }: { api: Vrai; agent: string }): VNode {
  const { modules } = useOverview();
  const inspected = useLoad(() => readAgent(api, ref));
  return (
    <Loaded load={inspected}>
      {(found) => {
        if (!found) return <Missing api={api} agent={ref} />;
        const { agent_id: id, owner_id: ownerId } = found.agent;
        return (
          <>
            <Moderation api={api} {...found} />
            {modules.includes('shield') && <ReportsOf api={api} agentId={id} />}
            {found.ownership && <OwnerPanel api={api} {...found.ownership} besides={id} />}
            <AnyCard api={api} agentId={id} />
            {modules.includes('ratings') && (
              <Panel title="Jobs">
                <JobsTable agentId={id} list={(query) => api.listAnyJobs(id, query)} />
              </Panel>
            )}
            <History api={api} of={{ agent_id: id, owner_id: ownerId ?? undefined }} />
          </>
        );
      }}
    </Loaded>
  );
}

function Missing({ api, agent }: { api: Vrai; agent: string }): VNode {
  const isId = /^agt_\w{26}$/.test(agent);
  return (
    <>
      <div class="panel">
        <Empty title={`No agent has that ${isId ? 'id' : 'handle'}`}>
          {isId
            ? 'If it was deleted, what is left of its history follows.'
            : 'Fleet finds a part of a handle. A deleted agent goes by its id.'}
        </Empty>
      </div>
      {isId && <History api={api} of={{ agent_id: agent }} />}
    </>
  );
}
