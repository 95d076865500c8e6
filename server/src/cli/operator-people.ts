import type { EndedAccess, Person, Vrai } from '@vrai/sdk';
import { allOf } from '@vrai/sdk/internal';
import type { Command } from 'commander';
import { commandAdder, WHOLE_PAGES } from './operator-command.ts';
import { Table } from './print.ts';
import { advising, inTeam } from './team-advice.ts';

const YES = ['--yes', 'do it; without this, it only shows what would end'] as const;

interface Options {
  yes?: true;
}

/** The operator's subcommands for the people who sign in with the company's provider. */
export function addPeopleCommands(program: Command): void {
  const add = commandAdder(program);

  program.commandsGroup('People:');
  add(
    'members <team>',
    "show a team's list of addresses, and who in it has signed in",
    inTeam((vrai, team) => vrai.listMembers(team)),
  );
  add('add-member <team> <emails...>', "put addresses on a team's list", inTeam(addMembers));
  add(
    'remove-member <team> <email>',
    "take one off, which ends that person's sessions and tokens",
    inTeam(removeMember),
  ).option(...YES);
  add(
    'people',
    'list everyone who has signed in',
    async (vrai) => new Table(await allOf(vrai.listPeople(WHOLE_PAGES)), personRow),
  );
  add('remove-person <id>', 'take a person off every list, and end their sessions and tokens', removePerson).option(
    ...YES,
  );
}

async function addMembers(vrai: Vrai, team: string, emails: string[]): Promise<void> {
  await vrai.changeMembers(team, { add: emails });
}

function removeMember(vrai: Vrai, team: string, email: string, { yes }: Options): Promise<EndedAccess> {
  return vrai.changeMembers(team, { remove: [email] }, { dry_run: !yes }).then(reminding(yes), advising({}));
}

function removePerson(vrai: Vrai, id: string, { yes }: Options): Promise<EndedAccess> {
  return vrai
    .removePerson(id, { dry_run: !yes })
    .then(reminding(yes), advising({ not_found: 'Nobody has this id. `people` lists the ids.' }));
}

function reminding(isDone: true | undefined): (ended: EndedAccess) => EndedAccess {
  return (ended) => {
    if (!isDone) console.error('Nothing has changed yet. To end what follows, run this again with --yes.');
    return ended;
  };
}

function personRow({
  person_id: id,
  untrusted_email: email,
  teams,
  is_operator: operator,
  signed_in_at,
}: Person): object {
  return { id, email, teams: teams.join(' '), operator, 'signed in': signed_in_at };
}
