import {
  type InspectedOwner,
  type ManagedAgent,
  SUSPENSION_MEMORY_DAYS,
  SUSPENSION_PENALTY,
  SUSPENSION_REASON_VALUES,
  type SuspensionReason,
  type Vrai,
} from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { Check, Choice, Field, optionsOf } from '../components/fields.tsx';
import { ManagedAgentPanel } from '../components/managed-agent.tsx';
import { unless } from '../lib/errors.ts';
import { words } from '../lib/format.ts';
import { NO_SUCH_TEAM } from '../lib/labels.ts';
import { Action, Decision } from './decision.tsx';
import { ownerName } from './names.tsx';

interface Inspected {
  agent: ManagedAgent;
  ownership: InspectedOwner | null;
}

interface Props {
  api: Vrai;
  agent: Pick<ManagedAgent, 'agent_id' | 'handle'>;
}

export async function readAgent(api: Vrai, ref: string): Promise<Inspected | null> {
  const agent = await unless(api.inspectAgent(ref), 'not_found');
  return agent && { agent, ownership: agent.owner_id ? await api.inspectOwner(agent.owner_id) : null };
}

/** The children are further controls. */
export function Moderation({
  api,
  agent,
  ownership,
  children,
}: Inspected & { api: Vrai; children?: ComponentChildren }): VNode {
  const { agent_id: id, handle } = agent;
  return (
    <ManagedAgentPanel agent={agent}>
      {agent.state === 'suspended' ? <Reinstate api={api} agent={agent} /> : <Suspend api={api} agent={agent} />}
      <Action
        label={agent.text_hidden ? 'Show its text' : 'Hide its text'}
        act={() =>
          agent.text_hidden
            ? saying(`The text of ${handle} is no longer hidden.`, api.showText(id))
            : saying(`The text of ${handle} is hidden.`, api.hideText(id))
        }
      />
      {ownership && (
        <Decision
          label="Move to a team"
          action={`Move ${handle}`}
          explanations={{ not_found: NO_SUCH_TEAM, invalid_field: NO_SUCH_TEAM }}
          decide={(field) => {
            const team = field('team').toLowerCase();
            return saying(`${handle} is in the team ${team}.`, api.moveAgent(id, { team }));
          }}
        >
          <p>
            It keeps its id, key, record and score. Its present owner, {ownerName(ownership.owner)}, loses all say over
            it.
          </p>
          <Field label="Name of the team" name="team" />
        </Decision>
      )}
      {children}
    </ManagedAgentPanel>
  );
}

export function Suspend({ api, agent: { agent_id: id, handle } }: Props): VNode {
  return (
    <Decision
      label="Suspend"
      action={`Suspend ${handle}`}
      danger
      decide={(field) =>
        saying(`${handle} is suspended.`, api.suspendAgent(id, { reason: field('reason') as SuspensionReason }))
      }
    >
      <p>It can no longer check in, and has no score or card until you reinstate it.</p>
      <Choice label="Reason" name="reason" options={optionsOf(SUSPENSION_REASON_VALUES, words)} />
    </Decision>
  );
}

function Reinstate({ api, agent: { agent_id: id, handle } }: Props): VNode {
  return (
    <Decision
      label="Reinstate"
      action={`Reinstate ${handle}`}
      decide={(field) =>
        saying(`${handle} is reinstated.`, api.reinstateAgent(id, { overturned: field('overturned') === 'true' }))
      }
    >
      <p>
        A suspension costs {SUSPENSION_PENALTY} points for {SUSPENSION_MEMORY_DAYS} days.
      </p>
      <Check name="overturned">It was a mistake: overturn it, at no cost.</Check>
    </Decision>
  );
}
