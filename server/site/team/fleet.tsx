import {
  type FleetAgent,
  type FleetPage,
  LIVENESS_VALUES,
  type LivenessCounts,
  type Paged,
  type Query,
  type Vrai,
} from '@vrai/sdk';
import { fleetCsv } from '@vrai/sdk/internal';
import type { ComponentChildren, VNode } from 'preact';
import { Form } from '../components/form.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { Search } from '../components/search.tsx';
import { download } from '../lib/download.ts';
import { number } from '../lib/format.ts';
import { LIVENESS_NAMES } from '../lib/labels.ts';
import { useLiveLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { FleetTable } from './fleet-table.tsx';

const AGENTS_A_PAGE = 50;
const LARGEST_PAGE = 100;

type Filter = Pick<Query<'listFleet'>, 'liveness' | 'q'>;

interface Props {
  api: Vrai;
  /** Without it the list spans teams, and there are no counts. */
  team?: string;
  list(query: Query<'listFleet'>): Paged<FleetPage, FleetAgent>;
  /** What an opened row shows. */
  details(agent: FleetAgent): ComponentChildren;
  /** Sits beside the export. */
  actions?: ComponentChildren;
  /** More filters. */
  children?: ComponentChildren;
}

export function Fleet({ api, team, list, details, actions, children }: Props): VNode {
  const [state, setState] = useQuery('liveness');
  const [q, setQ] = useQuery('q');
  const filter: Filter = { liveness: LIVENESS_VALUES.find((value) => value === state), q: q || undefined };
  const counts = useLiveLoad(async () => (team ? (await api.getTeam(team)).agents : undefined), team);

  /** With a filter, a page can be empty although matches follow. */
  async function readFrom(cursor?: string): Promise<FleetPage> {
    const found = await list({ ...filter, limit: AGENTS_A_PAGE, cursor });
    return found.agents.length === 0 && found.next_cursor ? readFrom(found.next_cursor) : found;
  }

  async function exportAll(): Promise<void> {
    const agents: FleetAgent[] = [];
    for await (const agent of list({ ...filter, limit: LARGEST_PAGE })) agents.push(agent);
    download(`${team ?? 'fleet'}.csv`, 'text/csv', fleetCsv(agents));
  }

  const aside = (
    <div class="row">
      {actions}
      <Form button="Export as CSV" look="small" onSubmit={exportAll} />
    </div>
  );
  return (
    <>
      <StateFilter counts={counts.value} chosen={filter.liveness ?? ''} onChoose={setState} />
      <Panel title="Fleet" aside={aside} flush>
        <Search label="Handle" placeholder="Any part of a handle" text={q} onSearch={setQ}>
          {children}
        </Search>
        <Pages
          key={JSON.stringify([team, filter])}
          live
          read={readFrom}
          whenEmpty={<Empty title={filter.liveness || filter.q ? 'Nothing matches' : 'No agents yet'} />}
        >
          {({ agents }) => agents.length > 0 && <FleetTable agents={agents} details={details} />}
        </Pages>
      </Panel>
    </>
  );
}

function StateFilter({
  counts,
  chosen,
  onChoose,
}: {
  counts?: LivenessCounts;
  chosen: string;
  onChoose(state: string): void;
}): VNode {
  const totals: Record<string, number> | undefined = counts && {
    '': Object.values(counts).reduce((sum, each) => sum + each),
    ...counts,
  };
  return (
    <fieldset class="states" aria-label="Liveness">
      {Object.entries({ '': 'All', ...LIVENESS_NAMES }).map(([state, name]) => (
        <button key={state} type="button" aria-pressed={state === chosen} onClick={() => onChoose(state)}>
          {name} {totals && <strong>{number(totals[state] ?? 0)}</strong>}
        </button>
      ))}
    </fieldset>
  );
}
