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
import { useContext } from 'preact/hooks';
import { Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Empty, Panel } from '../components/layout.tsx';
import { Loaded, usePaging } from '../components/loaded.tsx';
import { download } from '../lib/download.ts';
import { number } from '../lib/format.ts';
import { LIVENESS_NAMES } from '../lib/labels.ts';
import { Now } from '../lib/now.ts';
import { useLoad } from '../lib/use-load.ts';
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
  // It reads again at each tick of the clock.
  const version = useContext(Now);
  const counts = useLoad(async () => (team ? (await api.getTeam(team)).agents : undefined), team, version);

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
        <search class="line fleet-filters">
          <Form button="Search" look="" onSubmit={async (field) => setQ(field('q'))}>
            <Field label="Handle" name="q" type="search" placeholder="Any part of a handle" initial={q} optional />
          </Form>
          {children}
        </search>
        <Pages key={JSON.stringify([team, filter])} filter={filter} list={list} details={details} version={version} />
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

function Pages({
  filter,
  list,
  details,
  version,
}: Pick<Props, 'list' | 'details'> & { filter: Filter; version: number }): VNode {
  const { cursor, controls } = usePaging();

  /** With a filter, a page can be empty although matches follow. */
  async function readFrom(start?: string): Promise<FleetPage> {
    const found = await list({ ...filter, limit: AGENTS_A_PAGE, cursor: start });
    return found.agents.length === 0 && found.next_cursor ? readFrom(found.next_cursor) : found;
  }

  const page = useLoad(() => readFrom(cursor), cursor, version);
  const nothing = cursor ? 'That was everything' : filter.liveness || filter.q ? 'Nothing matches' : 'No agents yet';
  return (
    <Loaded load={page}>
      {({ agents, next_cursor: next }) => (
        <>
          {agents.length > 0 ? <FleetTable agents={agents} details={details} /> : <Empty title={nothing} />}
          {controls(next)}
        </>
      )}
    </Loaded>
  );
}
