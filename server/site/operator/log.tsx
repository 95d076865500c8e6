import { ACTOR_ROLE_VALUES, type ActorRole, EVENT_TYPE_VALUES, type Query, type Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice, Field, optionsOf } from '../components/fields.tsx';
import { Form, type Typed } from '../components/form.tsx';
import { Panel } from '../components/layout.tsx';
import { useQuery } from '../lib/use-query.ts';
import { LogEntries } from './log-entries.tsx';

type Filter = Query<'listAllEvents'>;
type Subject = Pick<Filter, 'agent_id' | 'owner_id'>;

const ACTORS: Record<ActorRole | '', string> = {
  '': 'Anyone',
  operator: 'The operator',
  owner: 'An owner',
  agent: 'An agent',
  vrai: 'Vrai itself',
};

const KINDS = {
  all: 'Everything',
  vrai: 'Vrai’s events',
  agent: 'Agents’ own events',
  ...optionsOf(EVENT_TYPE_VALUES.toSorted()),
};

export function Log({ api }: { api: Vrai }): VNode {
  return <FilteredLog api={api} title="Audit log" prefix="log" usualKind="all" />;
}

/** It starts without the agent's own events, which can bury the rest. */
export function History({ api, of }: { api: Vrai; of: Subject }): VNode {
  return <FilteredLog api={api} title="History" prefix="history" usualKind="vrai" of={of} />;
}

interface Props {
  api: Vrai;
  title: string;
  /** Keeps its filters apart from another log's in the address. */
  prefix: string;
  usualKind: 'all' | 'vrai';
  of?: Subject;
}

function FilteredLog({ api, title, prefix, usualKind, of }: Props): VNode {
  const [agent, setAgent] = useQuery(`${prefix}-agent`);
  const [actor, setActor] = useQuery(`${prefix}-actor`);
  const [chosenKind, setKind] = useQuery(`${prefix}-type`);
  const [since, setSince] = useQuery(`${prefix}-since`);
  const [until, setUntil] = useQuery(`${prefix}-until`);
  const kind = chosenKind || usualKind;
  const role = ACTOR_ROLE_VALUES.find((value) => value === actor);
  const filter: Filter = {
    ...of,
    actor: role,
    actor_id: (!role && actor) || undefined,
    type: EVENT_TYPE_VALUES.find((value) => value === kind),
    source: kind === 'vrai' || kind === 'agent' ? kind : undefined,
    since: since ? `${since}:00Z` : undefined,
    until: until ? `${until}:00Z` : undefined,
  };

  async function apply(field: Typed): Promise<void> {
    const setters = { agent: setAgent, actor: setActor, type: setKind, since: setSince, until: setUntil };
    for (const [name, set] of Object.entries(setters)) set(field(name));
  }

  const actors = filter.actor_id ? { ...ACTORS, [actor]: 'The one in the link' } : ACTORS;
  return (
    <Panel title={title} flush>
      <search class="line log-filters" aria-label={title}>
        <Form button="Filter" look="" onSubmit={apply}>
          {!of && <Field label="Agent" name="agent" placeholder="Handle or id" initial={agent} optional />}
          <Choice label="Done by" name="actor" options={actors} initial={actor} />
          <Choice label="Type" name="type" options={KINDS} initial={kind} />
          <Field label="From, in UTC" name="since" type="datetime-local" initial={since} optional />
          <Field label="Before, in UTC" name="until" type="datetime-local" initial={until} optional />
        </Form>
      </search>
      <LogEntries key={JSON.stringify([agent, filter])} api={api} agent={agent} filter={filter} />
    </Panel>
  );
}
