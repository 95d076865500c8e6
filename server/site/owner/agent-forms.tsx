import type { ManagedAgent } from '@vrai/sdk';
import type { ComponentChildren, VNode } from 'preact';
import { ChangeForm, saying } from '../changes/button.tsx';
import { keyOf, keyResult } from '../changes/key-result.ts';
import { Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import { Notice } from '../components/layout.tsx';
import { client } from '../lib/client.ts';
import type { Result } from '../lib/results.ts';
import { useOwner, useSignInProofs } from './context.ts';

interface Props {
  agent: Pick<ManagedAgent, 'agent_id' | 'handle' | 'team'>;
}

const KEY_NOT_SEEN = { no_answer: 'The new key did not arrive, and the old one may have ended. Replace it again.' };
const ANOTHER_LINK = 'To get back in, ask another of your agents for an owner link.';

export function ReplaceKeyForm({ agent }: Props): VNode {
  const { agent_id: id, handle } = agent;
  const words = `This is the new key of ${handle}. Vrai shows it only once: save it in the agent’s credentials now, by hand or with “vrai set-key ${handle}”.`;
  const replace = async (): Promise<Result> => keyResult(agent, (await client().replaceKey(id)).api_key, words);
  return (
    <ChangeForm button="Replace the key" work={replace} explanations={KEY_NOT_SEEN}>
      <p>Every key of this agent stops working at once, and you get a new one. Its id, score and card stay.</p>
    </ChangeForm>
  );
}

export function RevokeForm({ agent: { agent_id: id, handle } }: Props): VNode {
  const { owner, service } = useOwner();
  const { github, wallet } = useSignInProofs();
  const signsOut = owner.session.scope === 'one_agent';
  const waysBack = [
    github && 'GitHub',
    wallet && 'your wallet',
    service.methods.x && owner.owner_x ? 'a recovery, which takes a day,' : 'a link from the operator',
  ].filter(Boolean);
  const revoke = (): Promise<Result> =>
    saying(done(`The keys of ${handle} are revoked.`, signsOut), client().revokeKeys(id), keyOf(id));
  const advice = signsOut
    ? 'If you are now signed out, the keys were revoked.'
    : 'The keys may be revoked all the same. It is safe to try again.';
  return (
    <ChangeForm danger button="Revoke the keys" work={revoke} explanations={{ no_answer: advice }}>
      <p>The agent is left with no key, and cannot check in until you issue one with Replace key.</p>
      {signsOut && (
        <SignOutWarning>
          With no key, the agent cannot make another link: you would need {waysBack.join(' or ')} to get back in.
          Replacing the key is usually the better choice.
        </SignOutWarning>
      )}
    </ChangeForm>
  );
}

export function ReleaseForm({ agent: { agent_id: id, handle, team } }: Props): VNode {
  const signsOut = usePartingSignsOut();
  const release = (): Promise<Result> => saying(done(`${handle} is released.`, signsOut), client().releaseAgent(id));
  return (
    <ChangeForm danger button="Release the agent" work={release}>
      <p>
        {team ? 'The team stops' : 'You stop'} being its owner. It keeps its key, loses its score, and gets a new claim
        link for its next owner. If nobody claims it within 7 days, it is deleted.
      </p>
      {signsOut && <SignOutWarning>{ANOTHER_LINK}</SignOutWarning>}
    </ChangeForm>
  );
}

export function DeleteForm({ agent: { agent_id: id, handle } }: Props): VNode {
  const signsOut = usePartingSignsOut();

  async function remove(field: Typed): Promise<Result> {
    if (field('handle').toLowerCase() !== handle) throw new Error(`Type ${handle} to confirm.`);
    return saying(done(`${handle} is deleted.`, signsOut), client().deleteAgent(id), keyOf(id));
  }

  return (
    <ChangeForm danger button="Delete for good" work={remove}>
      <p>Its keys, score, card and events go for good. Nobody can register its handle for 90 days.</p>
      {signsOut && <SignOutWarning>{ANOTHER_LINK}</SignOutWarning>}
      <Field label={`Type ${handle} to confirm`} name="handle" />
    </ChangeForm>
  );
}

/** The session that gives up the last agent stays, so that the owner can delete their record. */
function usePartingSignsOut(): boolean {
  const { session, slots } = useOwner().owner;
  return session.scope === 'one_agent' && slots.used > 1;
}

function done(text: string, signedOut: boolean): string {
  return signedOut ? `${text} That has signed you out.` : text;
}

function SignOutWarning({ children }: { children: ComponentChildren }): VNode {
  return <Notice tone="warn">This signs you out, because you came in by this agent’s owner link. {children}</Notice>;
}
