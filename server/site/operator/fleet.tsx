import type { Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { useLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { EnrolButton } from '../team/enrol.tsx';
import { Fleet } from '../team/fleet.tsx';
import { Moderation } from './agents.tsx';

async function teamNames(api: Vrai): Promise<Record<string, string>> {
  const names: Record<string, string> = {};
  for await (const { name } of api.listTeams({ limit: 100 })) names[name] = name;
  return names;
}

export function WholeFleet({ api }: { api: Vrai }): VNode {
  const [chosen, choose] = useQuery('team');
  const teams = useLoad(() => teamNames(api));
  const team = chosen || undefined;
  return (
    <Fleet
      api={api}
      team={team}
      list={(query) => api.listAllAgents({ ...query, team })}
      actions={team && <EnrolButton api={api} team={team} />}
      details={({ agent_id: id }) => <Moderation api={api} id={id} />}
    >
      <Loaded load={teams}>
        {(names) => (
          <Choice
            label="Team"
            name="team"
            options={{ '': 'Any or none', ...names, ...(team && { [team]: team }) }}
            initial={chosen}
            onChange={choose}
          />
        )}
      </Loaded>
    </Fleet>
  );
}
