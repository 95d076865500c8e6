import type { Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { LockNotice } from '../changes/scope.tsx';
import { Description } from '../components/agent.tsx';
import { Choice, optionsOf } from '../components/fields.tsx';
import { PageHead } from '../components/layout.tsx';
import { SignOut } from '../components/sign-out.tsx';
import { Tabs } from '../components/tabs.tsx';
import { When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { count, number } from '../lib/format.ts';
import { useResults } from '../lib/results.ts';
import { setQueryValue } from '../lib/use-query.ts';
import { AgentControls } from '../owner/agent-panel.tsx';
import { Alerts } from '../owner/alerts.tsx';
import { useOwner } from '../owner/context.ts';
import { OwnerTrail } from '../owner/owner-trail.tsx';
import { Proofs } from '../owner/proofs.tsx';
import { EnrolButton } from './enrol.tsx';
import { Fleet } from './fleet.tsx';
import { Members } from './members.tsx';
import { Tokens } from './tokens.tsx';

export function TeamPage({ team, staff: { person, teams } }: { team: string; staff: Staff }): VNode {
  const { owner, service } = useOwner();
  const { refresh } = useResults();
  const api = client();

  function switchTo(other: string): void {
    setQueryValue('team', other);
    refresh();
  }

  const account = (
    <div class="row account">
      {teams.length > 1 && (
        <Choice label="Team" name="team" options={optionsOf(teams)} initial={team} onChange={switchTo} />
      )}
      {person?.is_operator && (
        <a class="button small" href="/operator">
          Operator console
        </a>
      )}
      <SignOut />
    </div>
  );
  const fleet = (
    <Fleet
      api={api}
      team={team}
      list={(query) => api.listFleet(team, query)}
      actions={<EnrolButton api={api} team={team} />}
      details={(agent) => (
        <>
          <Description text={agent.untrusted_description} />
          <div class="row">
            <AgentControls agent={agent} />
          </div>
        </>
      )}
    />
  );
  return (
    <>
      <PageHead title={`Team ${team}`} aside={account}>
        {person?.untrusted_email && (
          <>
            <bdi>{person.untrusted_email}</bdi> ·{' '}
          </>
        )}
        {number(owner.slots.used)} of {count(owner.slots.max, 'slot')} used · this sign-in ends{' '}
        <When at={owner.session.expires_at} />
      </PageHead>
      <div class="stack loose">
        <LockNotice session={owner.session} />
        <Tabs
          label="Team"
          initial="Fleet"
          of={{
            Fleet: fleet,
            Tokens: <Tokens api={api} team={team} create={(request) => api.createToken(team, request)} />,
            ...(service.methods.oidc && {
              Members: <Members api={api} team={team} asOperator={person?.is_operator} />,
            }),
            Alerts: <Alerts />,
            Proofs: <Proofs />,
            Audit: <OwnerTrail />,
          }}
        />
      </div>
    </>
  );
}
