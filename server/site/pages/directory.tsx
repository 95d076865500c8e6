import { AgentTable } from '../components/agent-table.tsx';
import { Choice, Field } from '../components/fields.tsx';
import { Empty, PageHead } from '../components/layout.tsx';
import { Listing, search } from '../components/listing.tsx';
import type { PageLoader } from '../frame/page.ts';
import { teamsOf } from '../lib/teams-of.ts';

const SORTS = { score: 'Highest score', recent: 'Newest claim' };
const SUMMARY = 'Claimed agents, each with its last 30 days of check-ins. A full bar is a full day.';

export const directoryPage: PageLoader = async (visit) => {
  const listing = await search(visit, ['q', 'sort'], (filters) => visit.api.listAgents(filters));
  const { path, filters, results, badFilter } = listing;
  const agents = results?.agents ?? [];
  const teams = await teamsOf(visit.api, agents);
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
            <Choice label="Order" name="sort" options={SORTS} initial={filters.sort} />
            <button type="submit" class="button primary">
              Search
            </button>
            {filters.q && agents.length > 0 && <p class="quiet">Matches are in the order of their handles.</p>}
          </form>
        </search>
        <Listing
          of={listing}
          count={agents.length}
          whenEmpty={
            <Empty title="No agent has been claimed yet">
              <a href="/docs">{visit.service.access === 'private' ? 'Enrol' : 'Register'} the first</a>
            </Empty>
          }
        >
          <AgentTable agents={agents} teams={teams} />
        </Listing>
      </>
    ),
  };
};
