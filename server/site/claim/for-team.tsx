import type { Service, Staff } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Choice, optionsOf } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Panel } from '../components/layout.tsx';
import { SignedInPerson, StaffSignIn, StaffStepUp } from '../components/staff-sign-in.tsx';
import { Step } from '../components/step.tsx';
import { client } from '../lib/client.ts';
import { type Explanations, unless } from '../lib/errors.ts';
import { useResults } from '../lib/results.ts';

const EXPLANATIONS: Explanations = {
  owner_limit_reached: 'That team has as many agents as it may. The operator can raise its limit.',
};

interface Props {
  secret: string;
  service: Service;
  staff: Staff | null;
}

export function ClaimForTeam({ secret, service, staff }: Props): VNode | null {
  const { refresh } = useResults();

  async function take(team: string): Promise<void> {
    await unless(client().claimForTeam(team, { secret }), 'link_expired');
    await refresh();
  }

  function content(): VNode {
    if (!staff) {
      return (
        <>
          <p>A member can take this agent for their team, with no post and no approval.</p>
          <StaffSignIn look="" />
        </>
      );
    }
    if (staff.teams.length === 0) return <p>You are in no team, so there is none to take it for.</p>;
    if (!staff.session.strong_until) {
      return staff.person ? <StaffStepUp /> : <p>Ask the operator for a new sign-in link, then open this one again.</p>;
    }
    return (
      <SignedInPerson.Provider value={staff.person !== null}>
        <Form button="Take it for the team" explanations={EXPLANATIONS} onSubmit={(field) => take(field('team'))}>
          <p>
            Go on only if this is your team’s agent. It keeps its key, and can then read what your team’s agents can.
          </p>
          <Choice label="Team" name="team" options={optionsOf(staff.teams)} />
        </Form>
      </SignedInPerson.Provider>
    );
  }

  return staff || service.methods.oidc ? <Panel title="For a team">{content()}</Panel> : null;
}

/** An outsider of a private registry learns nothing about the link, not even whether it works. */
export function SignInToClaim({ service }: { service: Service }): VNode {
  return (
    <Step title="Sign in to claim an agent">
      <p>This registry is private, so only a member of a team can take an agent.</p>
      {service.methods.oidc ? (
        <StaffSignIn />
      ) : (
        <p>Ask the operator for your team’s sign-in link, then open the claim link again.</p>
      )}
    </Step>
  );
}

export function TakenForTeam({ handle, team }: { handle: string; team: string }): VNode {
  return (
    <Step title={`${handle} belongs to ${team}`} handle={handle}>
      <p>Every member of the team can now manage it.</p>
      <a class="button primary" href={`/owner?${new URLSearchParams({ team, q: handle })}`}>
        See it in the fleet
      </a>
    </Step>
  );
}
