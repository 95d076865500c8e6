import { fromTimestamp, type ManagedAgent } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { LockNotice } from '../changes/scope.tsx';
import { Empty, Notice, PageHead } from '../components/layout.tsx';
import { ManagedAgentPanel } from '../components/managed-agent.tsx';
import { SignOut } from '../components/sign-out.tsx';
import { StaffSignIn } from '../components/staff-sign-in.tsx';
import { SLACK_S, When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { Now } from '../lib/now.ts';
import { AgentPanel } from './agent-panel.tsx';
import { Alerts } from './alerts.tsx';
import { useOwner } from './context.ts';
import { OwnerTrail } from './owner-trail.tsx';
import { Proofs } from './proofs.tsx';

export function Dashboard(): VNode {
  const { owner } = useOwner();
  const { session, slots, agents } = owner;
  const teamsAgent = agents.find(({ team }) => team);
  const name = owner.owner_x ? `@${owner.owner_x}` : owner.untrusted_name;
  return (
    <>
      <PageHead title={teamsAgent ? 'Your agent' : 'Your agents'} aside={<SignOut />}>
        {!teamsAgent && (
          <>
            {name && (
              <>
                <bdi>{name}</bdi> ·{' '}
              </>
            )}
            {slots.used} of {slots.max} slots used ·{' '}
          </>
        )}
        {teamsAgent ? 'This' : 'this'} sign-in {session.scope === 'one_agent' && 'covers one agent and '}
        ends <When at={session.expires_at} />
      </PageHead>
      <div class="stack loose">
        {teamsAgent ? <TeamsAgent agent={teamsAgent} /> : <OwnAgents />}
        <OwnerTrail />
      </div>
    </>
  );
}

/** An agent's link opens nothing of its team, and cannot be made strong. */
function TeamsAgent({ agent }: { agent: ManagedAgent }): VNode {
  const { oidc } = useOwner().service.methods;
  return (
    <>
      <Notice>
        <div class="spread">
          Only a member of the team {agent.team} can change this agent.
          {oidc ? <StaffSignIn look="small" /> : ' Ask the operator for the team’s sign-in link.'}
        </div>
      </Notice>
      <ManagedAgentPanel agent={agent} />
    </>
  );
}

function OwnAgents(): VNode {
  const { recovery, session, agents } = useOwner().owner;
  return (
    <>
      {recovery && <RecoveryWarning readyAt={recovery.ready_at} />}
      <LockNotice session={session} />
      {agents
        .filter((agent) => agent.key_inherited)
        .map(({ handle }) => (
          <Notice key={handle} tone="warn">
            A former owner may know the key of {handle}, so replace it. Until then, its owner links show your alerts and
            your own events only after a strong proof.
          </Notice>
        ))}
      {agents.map((agent) => (
        <AgentPanel key={agent.agent_id} agent={agent} />
      ))}
      {agents.length === 0 && <NoAgents />}
      <div class="halves">
        <Proofs />
        <Alerts />
      </div>
    </>
  );
}

function RecoveryWarning({ readyAt }: { readyAt: string | null }): VNode {
  const now = useContext(Now);
  const when = readyAt && (fromTimestamp(readyAt) > now + SLACK_S ? <When at={readyAt} /> : 'at any moment');
  return (
    <Notice tone="bad">
      <div class="spread">
        <span>
          Someone has started a recovery of your agents. Unless you cancel it, their browser can take over{' '}
          {when ?? 'once the operator approves'}.
        </span>
        <ChangeButton label="Cancel the recovery" title="Cancel the recovery">
          <ChangeForm
            button="Cancel every recovery"
            work={() => saying('The recovery is cancelled.', client().cancelRecovery())}
          >
            <p>This ends every recovery under way, your own too.</p>
          </ChangeForm>
        </ChangeButton>
      </div>
    </Notice>
  );
}

function NoAgents(): VNode {
  const { access } = useOwner().service;
  return (
    <div class="panel">
      <Empty title="You own no agents">
        <span class="row">
          {access === 'public' && (
            <a class="button small primary" href="/docs">
              Register an agent
            </a>
          )}
          <ChangeButton label="Delete my owner record" title="Delete your owner record">
            <ChangeForm
              danger
              button="Delete for good"
              work={() => saying('Your owner record is deleted.', client().deleteOwner())}
            >
              <p>This removes your X handle, proofs and alerts from Vrai, and signs you out. It cannot be undone.</p>
            </ChangeForm>
          </ChangeButton>
        </span>
      </Empty>
    </div>
  );
}
