import {
  type ManagedAgent,
  type SignInLink,
  SUSPENSION_MEMORY_DAYS,
  SUSPENSION_PENALTY,
  SUSPENSION_REASON_VALUES,
  type SuspensionReason,
  type Vrai,
} from '@vrai/sdk';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Check, Choice, Field } from '../components/fields.tsx';
import { Form } from '../components/form.tsx';
import { Copyable, Panel } from '../components/layout.tsx';
import { Loaded } from '../components/loaded.tsx';
import { ManagedAgentPanel } from '../components/managed-agent.tsx';
import { When } from '../components/time.tsx';
import { agentRef, NO_SUCH_AGENT } from '../lib/agent-ref.ts';
import { words } from '../lib/format.ts';
import { useResults } from '../lib/results.ts';
import { useLoad } from '../lib/use-load.ts';
import { Decision } from './decision.tsx';
import { CreateTeamButton } from './team-forms.tsx';

const NO_SUCH_TEAM = 'No team has that name.';
const REASONS = Object.fromEntries(SUSPENSION_REASON_VALUES.map((reason) => [reason, words(reason)]));

export function Agents({ api }: { api: Vrai }): VNode {
  const [found, setFound] = useState<{ id: string; lookUps: number }>();

  async function lookUp(typed: string): Promise<void> {
    const { agent_id: id } = await api.inspectAgent(agentRef(typed));
    setFound({ id, lookUps: (found?.lookUps ?? 0) + 1 });
  }

  return (
    <>
      <Panel title="Find an agent">
        <Form button="Look up" explanations={NO_SUCH_AGENT} onSubmit={(field) => lookUp(field('agent'))}>
          <Field label="Handle or id" name="agent" />
        </Form>
      </Panel>
      {found && <Moderation key={found.lookUps} api={api} id={found.id} />}
    </>
  );
}

export function Moderation({ api, id }: { api: Vrai; id: string }): VNode {
  const { refresh } = useResults();
  const agent = useLoad(() => api.inspectAgent(id), id);
  return <Loaded load={agent}>{(found) => <Controls api={api} agent={found} onChange={refresh} />}</Loaded>;
}

function Controls({ api, agent, onChange }: { api: Vrai; agent: ManagedAgent; onChange(): void }): VNode {
  const { agent_id: id, handle } = agent;
  const [link, setLink] = useState<SignInLink>();
  return (
    <>
      <ManagedAgentPanel agent={agent}>
        {agent.state === 'suspended' ? (
          <Decision
            label="Reinstate"
            action={`Reinstate ${handle}`}
            decide={(field) => api.reinstateAgent(id, { overturned: field('overturned') === 'true' }).then(onChange)}
          >
            <p>
              A suspension costs {SUSPENSION_PENALTY} points for {SUSPENSION_MEMORY_DAYS} days.
            </p>
            <Check name="overturned">It was a mistake: overturn it, at no cost.</Check>
          </Decision>
        ) : (
          <Decision
            label="Suspend"
            action={`Suspend ${handle}`}
            danger
            decide={(field) => api.suspendAgent(id, { reason: field('reason') as SuspensionReason }).then(onChange)}
          >
            <p>It can no longer check in, and has no score or card until you reinstate it.</p>
            <Choice label="Reason" name="reason" options={REASONS} />
          </Decision>
        )}
        <Form
          button={agent.text_hidden ? 'Show its text' : 'Hide its text'}
          look="small"
          onSubmit={() => (agent.text_hidden ? api.showText(id) : api.hideText(id)).then(onChange)}
        />
        {agent.claimed_at && (
          <Decision
            label="Move to a team"
            action={`Move ${handle}`}
            explanations={{ not_found: NO_SUCH_TEAM, invalid_field: NO_SUCH_TEAM }}
            decide={(field) => api.moveAgent(id, { team: field('team').toLowerCase() }).then(onChange)}
          >
            <p>It keeps its id, key, record and score. Its present owner loses all say over it.</p>
            <Field label="Name of the team" name="team" />
          </Decision>
        )}
        {agent.owner_id && !agent.team && <CreateTeamButton api={api} ownerId={agent.owner_id} />}
        {agent.claimed_at && !agent.team && (
          <Decision
            label="Owner sign-in link"
            action="Make the link"
            danger
            decide={() => api.createRecoveryLink(id).then(setLink)}
          >
            <p>
              Whoever opens it has full control of all this owner’s agents. Hand it over only when you know who is
              asking.
            </p>
          </Decision>
        )}
      </ManagedAgentPanel>
      {link && (
        <Panel
          title="Owner sign-in link"
          aside={
            <span class="quiet">
              Works once, and ends <When at={link.expires_at} />
            </span>
          }
        >
          <Copyable label="the sign-in link">{link.url}</Copyable>
        </Panel>
      )}
    </>
  );
}
