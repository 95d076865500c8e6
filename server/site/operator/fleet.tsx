import { LIVENESS_VALUES, type Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice } from '../components/fields.tsx';
import { Loaded } from '../components/loaded.tsx';
import { count, number } from '../lib/format.ts';
import { LIVENESS_NAMES } from '../lib/labels.ts';
import { useLoad } from '../lib/use-load.ts';
import { useQuery } from '../lib/use-query.ts';
import { EnrolButton } from '../team/enrol.tsx';
import { Fleet } from '../team/fleet.tsx';
import { agentAddress } from './addresses.ts';
import { Moderation, readAgent } from './moderation.tsx';
import { OwnerControls } from './owner-controls.tsx';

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
    <>
      {!team && <Totals api={api} />}
      <Fleet
        api={api}
        team={team}
        list={(query) => api.listAllAgents({ ...query, team })}
        actions={team && <EnrolButton api={api} team={team} />}
        details={({ agent_id: id }) => <Details api={api} id={id} />}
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
    </>
  );
}

/** Counting reads every agent, so unlike a team's counts these do not follow the clock. */
function Totals({ api }: { api: Vrai }): VNode {
  const totals = useLoad(() => api.countAllAgents());
  return (
    <Loaded load={totals}>
      {(counts) => (
        <p>
          <strong>
            {count(
              Object.values(counts).reduce((sum, each) => sum + each),
              'agent',
            )}{' '}
            in all:
          </strong>{' '}
          {LIVENESS_VALUES.map((state) => `${number(counts[state])} ${LIVENESS_NAMES[state].toLowerCase()}`).join(', ')}
        </p>
      )}
    </Loaded>
  );
}

function Details({ api, id }: { api: Vrai; id: string }): VNode {
  const inspected = useLoad(() => readAgent(api, id), id);
  return (
    <Loaded load={inspected}>
      {(found) =>
        found && (
          <Moderation api={api} {...found}>
            {found.ownership && <OwnerControls api={api} {...found.ownership} />}
            <a class="button small" href={agentAddress(id)}>
              Open its page
            </a>
          </Moderation>
        )
      }
    </Loaded>
  );
}
