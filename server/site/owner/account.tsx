import type { Owner, Service, Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Loaded } from '../components/loaded.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { useSignedInAs } from '../lib/results.ts';
import { readStaff } from '../lib/staff.ts';
import { useLoad } from '../lib/use-load.ts';
import { queryValue, setQueryValue } from '../lib/use-query.ts';
import { TeamPage } from '../team/team-page.tsx';
import { ChangeScope } from './change-scope.tsx';
import { OwnerContext } from './changes.ts';
import { Dashboard } from './dashboard.tsx';
import { SignIn } from './sign-in.tsx';
import { StepUp } from './step-up.tsx';

/** Whoever is signed in. It settles the team first, because every later call names it. */
async function readAccount(): Promise<{ owner: Owner | null; staff: Staff | null }> {
  const staff = await readStaff();
  if (staff) {
    const team = staff.teams.find((name) => name === queryValue('team')) ?? staff.teams[0];
    if (!team) {
      // An operator in no team has only the console, and this page goes on loading until that is there.
      location.replace('/operator');
      return new Promise(() => {});
    }
    setQueryValue('team', team);
  }
  return { staff, owner: await unless(client().getOwner(), 'session_required') };
}

export function Account({ service }: { service: Service }): VNode {
  const account = useLoad(readAccount);
  const refresh = account.reload;
  useSignedInAs(account.value?.staff?.person?.person_id ?? account.value?.owner?.owner_id);

  return (
    <Loaded load={account}>
      {({ owner, staff }) =>
        owner ? (
          <OwnerContext.Provider key={owner.owner_id} value={{ owner, service, refresh }}>
            <ChangeScope
              session={owner.session}
              stepUp={<StepUp />}
              deadlines={owner.agents.map((agent) => (agent.online ? agent.next_deadline_at : agent.paused_until))}
            >
              {owner.team && staff ? <TeamPage team={owner.team} staff={staff} /> : <Dashboard />}
            </ChangeScope>
          </OwnerContext.Provider>
        ) : (
          <SignIn service={service} onSignedIn={refresh} />
        )
      }
    </Loaded>
  );
}
