import type { ListedOwner } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { AgentName } from '../components/agent.tsx';
import { agentAddress } from './addresses.ts';

/** As it reads inside a sentence. */
export function ownerName({ team, owner_x: x, untrusted_name: name, owner_id: id }: ListedOwner): string {
  if (team) return `the team ${team}`;
  return x ? `@${x}` : (name ?? id);
}

/** Leads to the agent's page in the console. */
export function AgentLink({ handle, children }: { handle: string; children?: ComponentChildren }): VNode {
  return (
    <AgentName handle={handle} href={agentAddress(handle)}>
      {children}
    </AgentName>
  );
}
