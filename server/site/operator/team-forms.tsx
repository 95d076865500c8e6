import type { ListedOwner, Team, Vrai } from '@vrai/sdk';
import type { VNode } from 'preact';
import { ChangeButton, ChangeForm, saying } from '../changes/button.tsx';
import { Field } from '../components/fields.tsx';
import type { Typed } from '../components/form.tsx';
import type { Explanations } from '../lib/errors.ts';
import { HANDLE_RULE } from '../lib/labels.ts';
import type { Result } from '../lib/results.ts';
import { ownerName } from './names.tsx';

const EXPLANATIONS: Explanations = {
  'field:name': `A team’s name has ${HANDLE_RULE}.`,
  'field:group': 'That is not a name that a group can have.',
  'field:agent_limit': 'That limit is out of range. Give a whole number of agents.',
  'field:owner_id': 'That owner is gone, or is a team already.',
};

const GROUP_LABEL = 'Group at the sign-in provider (optional)';

/** With `owner`, that owner becomes the team. */
export function CreateTeamButton({ api, owner }: { api: Vrai; owner?: ListedOwner }): VNode {
  function create(field: Typed): Promise<Result> {
    const name = field('name').toLowerCase();
    const created = api.createTeam({ name, group: field('group') || undefined, owner_id: owner?.owner_id });
    return saying(`The team ${name} is created.`, created);
  }

  const label = owner ? 'Turn the owner into a team' : 'Create a team';
  return (
    <ChangeButton label={label} title={owner ? `Turn ${ownerName(owner)} into a team` : label}>
      <ChangeForm button="Create the team" work={create} explanations={EXPLANATIONS}>
        {owner && (
          <p>
            All this owner’s agents become the team’s. The owner’s sessions, links and recoveries end, and from then on
            only members get in. It cannot be undone.
          </p>
        )}
        <Field label="Name, shown with its agents" name="name" placeholder="payments" />
        <Field label={GROUP_LABEL} name="group" optional />
      </ChangeForm>
    </ChangeButton>
  );
}

export function TeamControls({ api, team, hasProvider }: { api: Vrai; team: Team; hasProvider: boolean }): VNode {
  const { name } = team;

  function update(field: Typed): Promise<Result> {
    const change = { group: field('group') || null, agent_limit: Number(field('limit')) };
    return saying(`The team ${name} is changed.`, api.updateTeam(name, change));
  }

  async function makeLink(): Promise<Result> {
    const { url: secret } = await api.createTeamLink(name);
    return { text: `This link signs in to ${name}. It works once, for 15 minutes.`, secret };
  }

  return (
    <>
      <ChangeButton label="Edit" title={`Edit ${name}`}>
        <ChangeForm button="Save" work={update} explanations={EXPLANATIONS}>
          <Field label={GROUP_LABEL} name="group" initial={team.untrusted_group ?? undefined} optional />
          <Field label="Most agents" name="limit" type="number" initial={String(team.agent_limit)} />
        </ChangeForm>
      </ChangeButton>
      {!hasProvider && (
        <ChangeButton label="Sign-in link" title={`Make a sign-in link for ${name}`}>
          <ChangeForm button="Make the link" work={makeLink}>
            <p>Whoever opens it has full control of this team’s agents and tokens.</p>
          </ChangeForm>
        </ChangeButton>
      )}
      <ChangeButton label="Delete" title={`Delete ${name}`}>
        <ChangeForm
          danger
          button="Delete the team"
          explanations={{ owner_has_agents: 'This team still has agents. Move or delete them first.' }}
          work={() => saying(`The team ${name} is deleted.`, api.deleteTeam(name))}
        >
          <p>Its tokens, its list of members and its alerts go with it. Only a team with no agents can be deleted.</p>
        </ChangeForm>
      </ChangeButton>
    </>
  );
}
