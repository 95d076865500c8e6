import type { FleetAgent, ManagedAgent } from '@vrai/sdk';
import type { VNode } from 'preact';
import { Field } from '../components/fields.tsx';
import { Notice } from '../components/layout.tsx';
import { ManagedAgentPanel } from '../components/managed-agent.tsx';
import { client } from '../lib/client.ts';
import type { Result } from '../lib/results.ts';
import { ChangeButton, ChangeForm, saying } from './change-button.tsx';
import { useOwner } from './changes.ts';
import { Erc8004Button } from './erc8004.tsx';
import { PauseButtons } from './pause.tsx';

/** What a result is about when it gives an agent a key, or ends it. */
export const keyOf = (agentId: string): string => `key of ${agentId}`;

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
  const about = keyOf(id);

  async function replaceKey(): Promise<Result> {
    const { api_key: secret } = await client().replaceKey(id);
    return {
      text: `This is the new key of ${handle}. Vrai shows it only once: save it in the agent’s credentials now, by hand or with “vrai set-key ${handle}”.`,
      secret,
      about,
    };
  }

  async function remove(field: (name: string) => string): Promise<Result> {
    if (field('handle').toLowerCase() !== handle) throw new Error(`Type ${handle} to confirm.`);
    return saying(`${handle} is deleted.`, client().deleteAgent(id), about);
  }

  return (
    <>
      {agent.state !== 'suspended' && <PauseButtons id={id} handle={handle} paused={agent.liveness === 'paused'} />}
      <ChangeButton label="Replace key" title={`Replace the key of ${handle}`}>
        <ChangeForm button="Replace the key" work={replaceKey}>
          <p>Every key of this agent stops working at once, and you get a new one. Its id, score and card stay.</p>
        </ChangeForm>
      </ChangeButton>
      <ChangeButton label="Revoke keys" title={`Revoke the keys of ${handle}`}>
        <ChangeForm
          danger
          button="Revoke the keys"
          work={() => saying(`The keys of ${handle} are revoked.`, client().revokeKeys(id), about)}
        >
          <p>The agent is left with no key, and cannot check in until you issue one with Replace key.</p>
          <SignOutWarning>
            With no key, the agent cannot make another link: you would need GitHub, a wallet or a recovery to get back
            in. Replacing the key is usually the better choice.
          </SignOutWarning>
        </ChangeForm>
      </ChangeButton>
      {agent.state !== 'suspended' && (
        <>
          <ChangeButton label="Release" title={`Release ${handle}`}>
            <ChangeForm
              danger
              button="Release the agent"
              work={() => saying(`${handle} is released.`, client().releaseAgent(id))}
            >
              <p>
                {agent.team ? 'The team stops' : 'You stop'} being its owner. It keeps its key, loses its score, and
                gets a new claim link for its next owner. If nobody claims it within 7 days, it is deleted.
              </p>
            </ChangeForm>
          </ChangeButton>
          <ChangeButton label="Delete" title={`Delete ${handle}`}>
            <ChangeForm danger button="Delete for good" work={remove}>
              <p>Its keys, score, card and events go for good. Nobody can register its handle for 90 days.</p>
              <Field label={`Type ${handle} to confirm`} name="handle" />
            </ChangeForm>
          </ChangeButton>
        </>
      )}
    </>
  );
}

function SignOutWarning({ children }: { children: string }): VNode | null {
  if (useOwner().owner.session.scope !== 'one_agent') return null;
  return <Notice tone="warn">This signs you out, because you came in by an owner link. {children}</Notice>;
}
