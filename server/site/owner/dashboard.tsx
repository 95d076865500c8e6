import { fromTimestamp, type Owner, type Service } from '@vrai/sdk';
import type { VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { AuditTrail } from '../components/audit-trail.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Button, Form } from '../components/form.tsx';
import { Empty, Notice, PageHead } from '../components/layout.tsx';
import { When } from '../components/time.tsx';
import { client } from '../lib/client.ts';
import { Now } from '../lib/now.ts';
import { AgentPanel } from './agent-panel.tsx';
import { Alerts } from './alerts.tsx';
import { ChangeButton, ChangeForm, saying } from './change-button.tsx';
import { type Change, OwnerContext, type OwnerScope, type Result } from './changes.ts';
import { Proofs } from './proofs.tsx';
import { StepUp } from './step-up.tsx';

interface Props {
  owner: Owner;
  service: Service;
  refresh(): Promise<void>;
  report(result: Result): void;
}

const UNLOCK: Change = { title: 'Unlock changes', body: null };

export function Dashboard({ owner, service, refresh, report }: Props): VNode {
  const [change, setChange] = useState<Change>();
  const [changesMade, setChangesMade] = useState(0);
  const { session, slots, agents } = owner;
  const strong = session.strong_until !== null;
  if (strong && change === UNLOCK) setChange(undefined);

  // A tab that is left open reads again as each deadline on it passes.
  const now = useContext(Now);
  const deadlines = [
    session.expires_at,
    session.strong_until,
    ...agents.map((agent) => agent.online && agent.next_deadline_at),
  ];
  const stale = deadlines.some((at) => at && fromTimestamp(at) < now);
  useEffect(() => {
    if (stale) refresh();
  }, [stale, now]);

  const scope: OwnerScope = {
    owner,
    service,
    refresh,
    begin(next) {
      setChange(next);
      refresh();
    },
    async commit(work) {
      try {
        report(await work());
        setChange(undefined);
      } finally {
        // After a failure too, since the strong proof or the session may be what has ended.
        await refresh();
        setChangesMade((count) => count + 1);
      }
    },
  };

  return (
    <OwnerContext.Provider value={scope}>
      <PageHead
        title="Your agents"
        aside={<Form button="Sign out" look="small" onSubmit={() => client().signOut().then(refresh)} />}
      >
        {owner.owner_x && `@${owner.owner_x} · `}
        {slots.used} of {slots.max} slots used · this sign-in {session.scope === 'one_agent' && 'covers one agent and '}
        ends <When at={session.expires_at} />
      </PageHead>
      <div class="stack loose">
        {owner.recovery && <RecoveryWarning readyAt={owner.recovery.ready_at} />}
        <Notice tone={strong ? 'good' : 'plain'}>
          {session.strong_until ? (
            <>
              Changes are unlocked. They lock again <When at={session.strong_until} />.
            </>
          ) : (
            <div class="spread">
              Changes are locked until you give a strong proof.
              <Button onClick={() => setChange(UNLOCK)}>Unlock changes</Button>
            </div>
          )}
        </Notice>
        {agents
          .filter((agent) => agent.key_inherited)
          .map(({ handle }) => (
            <Notice key={handle} tone="warn">
              A former owner may know the key of {handle}, so replace it. Until then, its owner links show your alerts
              and your own events only after a strong proof.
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
        <AuditTrail
          list={(query) => client().listOwnerEvents(query)}
          evidence={(agentId, taskId) => client().getOwnerEvidence(agentId, taskId)}
          handles={Object.fromEntries(agents.map((agent) => [agent.agent_id, agent.handle]))}
          version={changesMade}
        />
      </div>
      {change && (
        <Dialog title={strong ? change.title : 'Prove that it is you'} onClose={() => setChange(undefined)}>
          {!strong && <StepUp />}
          {/* Hidden rather than removed, so that what was typed outlasts a strong proof that ends halfway. */}
          <div class="stack" hidden={!strong}>
            {change.body}
          </div>
        </Dialog>
      )}
    </OwnerContext.Provider>
  );
}

function RecoveryWarning({ readyAt }: { readyAt: string | null }): VNode {
  return (
    <Notice tone="bad">
      <div class="spread">
        <span>
          Someone has started a recovery of your agents. Unless you cancel it, their browser can sign in{' '}
          {readyAt ? <When at={readyAt} /> : 'once the operator approves'}.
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
  return (
    <div class="panel">
      <Empty title="You own no agents">
        <span class="row">
          <a class="button small primary" href="/docs">
            Register an agent
          </a>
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
