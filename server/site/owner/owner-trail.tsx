import type { VNode } from 'preact';
import { AuditTrail } from '../components/audit-trail.tsx';
import { client } from '../lib/client.ts';
import { unless } from '../lib/errors.ts';
import { useOwner } from './context.ts';

export function OwnerTrail(): VNode {
  const { owner } = useOwner();

  async function handleOf(id: string): Promise<string | undefined> {
    const known = owner.agents.find((agent) => agent.agent_id === id);
    // A team's record holds only the first few of its agents.
    return known || !owner.team ? known?.handle : (await unless(client().getAgent(id), 'not_found'))?.handle;
  }

  return (
    <AuditTrail
      list={(query) => client().listOwnerEvents(query)}
      evidence={(agentId, taskId) => client().getOwnerEvidence(agentId, taskId)}
      actor={owner.team ? (id) => client().getActor(id) : undefined}
      handleOf={handleOf}
    />
  );
}
