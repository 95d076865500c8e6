import type { ReportedAgent, ReportQueue, Vrai } from '@vrai/sdk';
import { agentRef } from '@vrai/sdk/internal';
import type { ComponentChildren, VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { Empty, Facts, Panel, Tag } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { Pages } from '../components/pages.tsx';
import { Search } from '../components/search.tsx';
import { When } from '../components/time.tsx';
import { unless } from '../lib/errors.ts';
import { count, number, words } from '../lib/format.ts';
import { useLiveLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { Decision } from './decision.tsx';
import { Suspend } from './moderation.tsx';
import { AgentLink } from './names.tsx';
import { useOverview } from './overview.ts';

export function Reports({ api }: { api: Vrai }): VNode {
  const [typed, search] = useQuery('reported');
  const { reported } = useOverview();
  return (
    <Panel title="Reports" aside={<span class="quiet">{count(reported, 'reported agent')}</span>} flush>
      <Search label="Whole handle, or id" text={typed} onSearch={search} />
      <Queue key={typed} api={api} agent={agentRef(typed)} />
    </Panel>
  );
}

function Queue({ api, agent }: { api: Vrai; agent: string }): VNode {
  async function read(cursor?: string): Promise<ReportQueue> {
    return api.listReports({ agent_id: agent ? (await api.inspectAgent(agent)).agent_id : undefined, cursor });
  }

  return (
    <Pages
      live
      read={(cursor) => unless(read(cursor), 'not_found')}
      whenEmpty={<Empty title={agent ? 'Nothing matches' : 'No report waits'} />}
    >
      {(page) =>
        page?.agents.map((reported) => (
          <section key={reported.agent_id} class="line stack" aria-label={reported.handle}>
            <div class="row">
              <AgentLink handle={reported.handle} />
              {reported.state === 'suspended' && <Tag tone="bad">Suspended</Tag>}
            </div>
            <Summary api={api} reported={reported}>
              {reported.state !== 'suspended' && <Suspend api={api} agent={reported} />}
            </Summary>
          </section>
        ))
      }
    </Pages>
  );
}

export function ReportsOf({ api, agentId }: { api: Vrai; agentId: string }): VNode {
  const reports = useLiveLoad(() => api.listReports({ agent_id: agentId }), agentId);
  return (
    <Panel title="Reports">
      <Loaded load={reports}>
        {({ agents: [reported] }) =>
          reported ? <Summary api={api} reported={reported} /> : <p class="quiet">No report about it waits.</p>
        }
      </Loaded>
    </Panel>
  );
}

/** The children are further controls. */
function Summary({
  api,
  reported,
  children,
}: {
  api: Vrai;
  reported: ReportedAgent;
  children?: ComponentChildren;
}): VNode {
  const { agent_id: id, handle } = reported;
  return (
    <>
      <Facts
        across
        of={{
          'Reported by': `${count(reported.reports, 'owner')}, ${number(reported.from_vouched)} vouched for`,
          Reasons: reported.reasons.map(({ reason, count }) => `${words(reason)} ${number(count)}`).join(', '),
          First: <When at={reported.first_at} />,
          Latest: <When at={reported.last_at} />,
        }}
      />
      <div class="row">
        {children}
        <Decision
          label="Close the reports"
          action={`Close the reports about ${handle}`}
          decide={() => saying(`The reports about ${handle} are closed.`, api.closeReports(id))}
        >
          <p>They leave the queue, and nothing else changes. Their owners can report it again.</p>
        </Decision>
      </div>
    </>
  );
}
