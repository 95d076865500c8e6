import type { InspectedOwner, ListedOwner, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { saying } from '../changes/button.tsx';
import { count } from '../lib/format.ts';
import type { Result } from '../lib/results.ts';
import { Decision } from './decision.tsx';
import { ownerName } from './names.tsx';
import { useIsOpen } from './overview.ts';
import { CreateTeamButton } from './team-forms.tsx';

interface Props {
  api: Vrai;
  owner: ListedOwner;
}

export function OwnerControls({ api, owner, agents }: InspectedOwner & { api: Vrai }): VNode {
  const hasRatings = useIsOpen('ratings');
  return (
    <>
      {hasRatings && agents.length > 0 && <Vouching api={api} owner={owner} />}
      {!owner.team && <CreateTeamButton api={api} owner={owner} />}
      {!owner.team && (agents.length > 0 ? <SignInLink api={api} owner={owner} /> : <Delete api={api} owner={owner} />)}
    </>
  );
}

/** These calls name an owner by one of their agents, and the one on the page may have changed hands since. */
async function anAgentOf({ api, owner }: Props): Promise<string> {
  const [agent] = (await api.inspectOwner(owner.owner_id)).agents;
  if (!agent) throw new Error('This owner no longer has an agent.');
  return agent.agent_id;
}

function Vouching(props: Props): VNode {
  const { api, owner } = props;
  const name = ownerName(owner);
  return owner.vouched ? (
    <Decision
      label="Stop vouching"
      action={`Stop vouching for ${name}`}
      decide={async () => saying(`You no longer vouch for ${name}.`, api.unvouch(await anAgentOf(props)))}
    >
      <p>Their grades, past ones too, then share one voice with those of all owners who are not vouched for.</p>
    </Decision>
  ) : (
    <Decision
      label="Vouch"
      action={`Vouch for ${name}`}
      decide={async () => saying(`You vouch for ${name}.`, api.vouch(await anAgentOf(props)))}
    >
      <p>
        Their grades, past ones too, then count in full, and their agents may open any number of jobs. Vouch only for an
        owner whom you know.
      </p>
    </Decision>
  );
}

function SignInLink(props: Props): VNode {
  const { api, owner } = props;
  const name = ownerName(owner);

  async function make(): Promise<Result> {
    const { url: secret } = await api.createRecoveryLink(await anAgentOf(props));
    return { text: `This link signs in as ${name}. It works once, for 15 minutes.`, secret, about: owner.owner_id };
  }

  return (
    <Decision label="Owner sign-in link" action={`Make a link for ${name}`} danger decide={make}>
      <p>
        Whoever opens it has full control of this owner’s {count(owner.agent_count, 'agent')}. Hand it over only when
        you know who is asking.
      </p>
    </Decision>
  );
}

function Delete({ api, owner }: Props): VNode {
  const name = ownerName(owner);
  return (
    <Decision
      label="Delete"
      action={`Delete the record of ${name}`}
      danger
      decide={() => saying(`The record of ${name} is deleted.`, api.deleteAnyOwner(owner.owner_id))}
    >
      <p>This removes their name, posts, proofs and alerts from Vrai. It cannot be undone.</p>
    </Decision>
  );
}
