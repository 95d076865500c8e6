import type { FleetAgent, ManagedAgent } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton } from '../changes/button.tsx';
import { ManagedAgentPanel } from '../components/managed-agent.tsx';
import { DeleteForm, ReleaseForm, ReplaceKeyForm, RevokeForm } from './agent-forms.tsx';
import { Erc8004Button } from './erc8004.tsx';
import { JobsButton } from './jobs.tsx';
import { PauseButtons } from './pause.tsx';

export function AgentPanel({ agent }: { agent: ManagedAgent }): VNode {
  return (
    <ManagedAgentPanel agent={agent}>
      <AgentControls agent={agent} />
      <Erc8004Button agent={agent} />
    </ManagedAgentPanel>
  );
}

export function AgentControls({ agent }: { agent: ManagedAgent | FleetAgent }): VNode {
  const { agent_id: id, handle } = agent;
  return (
    <>
      <JobsButton id={id} handle={handle} />
      {agent.state !== 'suspended' && <PauseButtons id={id} handle={handle} paused={agent.liveness === 'paused'} />}
      <ChangeButton label="Replace key" title={`Replace the key of ${handle}`}>
        <ReplaceKeyForm agent={agent} />
      </ChangeButton>
      <ChangeButton label="Revoke keys" title={`Revoke the keys of ${handle}`}>
        <RevokeForm agent={agent} />
      </ChangeButton>
      {agent.state !== 'suspended' && (
        <>
          <ChangeButton label="Release" title={`Release ${handle}`}>
            <ReleaseForm agent={agent} />
          </ChangeButton>
          <ChangeButton label="Delete" title={`Delete ${handle}`}>
            <DeleteForm agent={agent} />
          </ChangeButton>
        </>
      )}
    </>
  );
}
