import { agentRef } from '@vrai/sdk/internal';
import { AgentTable } from '../components/agent-table.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { PageHead } from '../components/layout.tsx';
import { Listing, search } from '../components/listing.tsx';
import type { PageLoader } from '../frame/page.ts';
import { teamsOf } from '../lib/teams-of.ts';
import { NoAgents } from './no-agents.tsx';

const SORTS = { score: 'Highest score', recent: 'Newest claim' };
/** The only order that a search by handle has. */
const BY_HANDLE = { '': 'Handle, A to Z' };
const SUMMARY = 'Claimed agents, each with its last 30 days of check-ins. A full bar is a full day.';

export const directoryPage: PageLoader = async (visit) => {
  const { api, path, service } = visit;
  const query = new URLSearchParams(visit.query);
  query.set('q', agentRef(query.get('q')?.trim() ?? ''));
  const listing = await search({ path, query }, ['q', 'sort'], async (filters) => {
    const { agents, next_cursor: next } = await api.listAgents(filters);
    return { items: agents, next };
  });
  const { filters, items: agents, badFilter } = listing;
  const teams = await teamsOf(api, agents);
  const stats = agents.length === 0 && (await api.getStats());
  return {
    title: 'Agents',
    description: SUMMARY,
    status: badFilter ? 400 : undefined,
    body: (
      <>
        <PageHead title="Agents">{SUMMARY}</PageHead>
        <search>
          <form class="filters" action={path}>
            <Field
              label="Handle"
              name="q"
              type="search"
              placeholder="Any part of a handle"
              initial={filters.q}
              optional
            />
            <Choice label="Order" name="sort" options={filters.q ? BY_HANDLE : SORTS} initial={filters.sort} />
            <button type="submit" class="button primary">
              Search
            </button>
          </form>
        </search>
        <Listing of={listing} whenEmpty={stats && <NoAgents stats={stats} service={service} />}>
          <AgentTable agents={agents} teams={teams} />
        </Listing>
      </>
    ),
  };
};
