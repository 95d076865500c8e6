import { type Command, Option } from 'commander';
import { allOf } from '../../client/pagination.ts';
import { fleetRow } from '../../fleet/row.ts';
import { LIVENESS_VALUES } from '../../generated/enums.ts';
import type { Liveness } from '../../generated/schemas.ts';
import { detailOptions, teamName } from '../options.ts';
import { columns } from '../output.ts';
import type { Session } from '../session.ts';
import { teamAccess } from '../team-token.ts';

const TEAM = ['--team <name>', 'the team whose token is in VRAI_TOKEN', teamName] as const;

interface FleetOptions {
  team: string;
  liveness?: Liveness;
  csv?: boolean;
}

export function addTeamCommands(program: Command, session: Session): void {
  const enroll = program
    .command('enroll')
    .alias('enrol')
    .description('enrol agents in a team with an enroll token, and write a file with the key of each')
    .argument('[handles...]')
    .requiredOption(...TEAM)
    .requiredOption('--keys <folder>', 'where the keys go; a file that exists is kept')
    .option('--from <file>', 'a handle on each line, or CSV with handle, description, runtime and model_family')
    .action(async (handles, options) => (await import('../enroll.ts')).enroll(session, handles, options));
  for (const option of detailOptions()) enroll.addOption(option);
  program
    .command('fleet')
    .description("list a team's agents and their liveness, with a read token")
    .argument('[search]', 'a part of the handle')
    .requiredOption(...TEAM)
    .addOption(new Option('--liveness <state>', 'only those in this state').choices(LIVENESS_VALUES))
    .option('--csv', 'print CSV for a spreadsheet')
    .action((q: string | undefined, options: FleetOptions) => fleet(session, q, options));
}

async function fleet(session: Session, q: string | undefined, { team, liveness, csv }: FleetOptions): Promise<void> {
  if (csv && session.json) throw new TypeError('Give --csv or --json, not both.');
  const { client, blameToken } = teamAccess(session, team, 'read');
  const agents = await allOf(client.listFleet(team, { q: q || undefined, liveness, limit: 100 })).catch(blameToken);
  if (csv) return void process.stdout.write((await import('../../fleet/csv.ts')).fleetCsv(agents));

  const rows = agents.map(fleetRow);
  const heading = Object.keys(rows[0] ?? {}).map((name) => name.toUpperCase());
  session.show({ agents }, rows.length > 0 ? columns([heading, ...rows.map(Object.values)]) : ['No agents.']);
}
