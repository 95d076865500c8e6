import type { Team, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Empty, Facts, Panel } from '../components/layout.tsx';
import { Pages } from '../components/pages.tsx';
import { number } from '../lib/format.ts';
import { LIVENESS_NAMES } from '../lib/labels.ts';
import { useQuery } from '../lib/use-query.ts';
import { Members } from '../team/members.tsx';
import { Tokens } from '../team/tokens.tsx';
import { CreateTeamButton, TeamControls } from './team-forms.tsx';

interface Props {
  api: Vrai;
  hasProvider: boolean;
}

export function Teams({ api, hasProvider }: Props): VNode {
  const [opened, open] = useQuery('opened');
  return (
    <Panel title="Teams" aside={<CreateTeamButton api={api} />} flush>
      <Pages
        read={(cursor) => api.listTeams({ cursor })}
        whenEmpty={<Empty title="No teams yet">A team owns agents together, and enrols them without a claim.</Empty>}
      >
        {({ teams }) =>
          teams.map((team) => (
            <TeamLine
              key={team.name}
              {...{ api, hasProvider, team }}
              isOpen={team.name === opened}
              onToggle={() => open(team.name === opened ? '' : team.name)}
            />
          ))
        }
      </Pages>
    </Panel>
  );
}

function TeamLine({
  api,
  hasProvider,
  team,
  isOpen,
  onToggle,
}: Props & { team: Team; isOpen: boolean; onToggle(): void }): VNode {
  const { name, untrusted_group: group } = team;
  const counts = Object.entries(LIVENESS_NAMES).map(([state, label]) => [
    label,
    number(team.agents[state as keyof Team['agents']]),
  ]);
  return (
    <section class="line stack" aria-label={name}>
      <div class="spread">
        <strong>{name}</strong>
        <div class="row">
          <button type="button" class="button small" aria-expanded={isOpen} onClick={onToggle}>
            {hasProvider ? 'Members and tokens' : 'Tokens'}
          </button>
          <TeamControls api={api} team={team} hasProvider={hasProvider} />
        </div>
      </div>
      <Facts
        across
        of={{ ...Object.fromEntries(counts), Limit: number(team.agent_limit), Group: <bdi>{group ?? 'None'}</bdi> }}
      />
      {isOpen && hasProvider && <Members api={api} team={name} asOperator />}
      {isOpen && <Tokens api={api} team={name} create={(request) => api.createTeamToken(name, request)} />}
    </section>
  );
}
