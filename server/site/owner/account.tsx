import type { Owner, Service, Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { ChangeScope } from '../changes/scope.tsx';
import { Loaded, Loading } from '../components/loaded.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { useResults, useSignedInAs } from '../lib/results.ts';
import { readStaff } from '../lib/staff.ts';
import { useLoad } from '../lib/use-load.ts';
import { queryValue, setQueryValue } from '../lib/use-query.ts';
import { OwnerContext } from './context.ts';
import { Dashboard } from './dashboard.tsx';
import { forgetRecovery } from './recovery-standing.ts';
import { SignIn } from './sign-in.tsx';
import { StepUp } from './step-up.tsx';

interface Visitor {
  owner: Owner | null;
  staff: Staff | null;
  /** Loaded only for a member, since it is a good part of the page's script. */
  teamPage?: typeof import('../team/team-page.tsx');
}

/** Whoever is signed in. It settles the team first, because every later call names it. */
async function readVisitor(): Promise<Visitor> {
  const staff = await readStaff();
  if (staff) {
    const team = staff.teams.find((name) => name === queryValue('team')) ?? staff.teams[0];
    if (!team) return { staff, owner: null };
    setQueryValue('team', team);
  }
  const [owner, teamPage] = await Promise.all([
    unless(client().getOwner(), 'session_required'),
    staff ? import('../team/team-page.tsx') : undefined,
  ]);
  return { staff, owner, teamPage };
}

async function assertSignedInAs({ owner_id: id }: Owner): Promise<void> {
  if ((await client().getOwner()).owner_id !== id) {
    throw new Error('Another owner has signed in with this browser, so nothing was changed.');
  }
}

export function Account({ service }: { service: Service }): VNode {
  const visitor = useLoad(readVisitor);
  const who = visitor.value?.staff?.person?.person_id ?? visitor.value?.owner?.owner_id;
  useSignedInAs(who, {
    tone: 'warn',
    text: 'This browser is now signed in as someone else, and the page shows their agents. Nothing was changed.',
  });
  // Both were kept for someone who is still trying to get in.
  useEffect(() => {
    if (!who) return;
    setQueryValue('return_to', '');
    forgetRecovery();
  }, [who]);

  return (
    <Loaded load={visitor}>
      {({ owner, staff, teamPage }) => {
        if (!owner) return staff?.teams.length === 0 ? <ToConsole /> : <SignIn service={service} />;
        return (
          <OwnerContext.Provider key={owner.owner_id} value={{ owner, service }}>
            <ChangeScope
              session={owner.session}
              stepUp={<StepUp />}
              deadlines={owner.agents.map((agent) => (agent.online ? agent.next_deadline_at : agent.paused_until))}
              assertSameVisitor={() => assertSignedInAs(owner)}
            >
              {owner.team && staff && teamPage ? <teamPage.TeamPage team={owner.team} staff={staff} /> : <Dashboard />}
            </ChangeScope>
          </OwnerContext.Provider>
        );
      }}
    </Loaded>
  );
}

/** An operator in no team has only the console. They go there at once, unless there is a result to read first. */
function ToConsole(): VNode {
  const hasResults = useResults().list.length > 0;
  useEffect(() => {
    if (!hasResults) location.replace('/operator');
  }, []);
  if (!hasResults) return <Loading />;
  return (
    <Step title="You are signed in as an operator">
      <a class="button primary" href="/operator">
        Operator console
      </a>
    </Step>
  );
}
