import {
  LIVENESS_VALUES,
  type Liveness,
  MODEL_FAMILY_VALUES,
  type ModelFamily,
  RUNTIME_VALUES,
  type Runtime,
  type Team,
  TOKEN_SCOPE_VALUES,
  type TokenRecord,
  type TokenScope,
  type Vrai,
} from '@vrai/sdk';
import { allOf, fleetCsv, fleetRow } from '@vrai/sdk/internal';
import { type Command, Option } from 'commander';
import { StartError } from '../core/start-error.ts';
import { NO_SUCH_AGENT, ofAgent } from './operator-agent.ts';
import { commandAdder, count, type JsonOption, WHOLE_PAGES } from './operator-command.ts';
import { Table } from './print.ts';
import { advising, blamingTeam, inTeam } from './team-advice.ts';

const GROUP = ['--group <name>', 'the group at the OpenID Connect provider whose people are its members'] as const;
const AGENT_LIMIT = ['--agent-limit <count>', 'the most agents that it may have (at first 10000)', count] as const;

interface TeamOptions {
  group?: string | false;
  agentLimit?: number;
  owner?: string;
}
interface TokenOptions extends JsonOption {
  scope: TokenScope[];
  label?: string;
  days?: number;
  expiry: boolean;
}
interface EnrolOptions extends JsonOption {
  description?: string;
  runtime?: Runtime;
  modelFamily?: ModelFamily;
}
interface FleetOptions {
  team?: string;
  liveness?: Liveness;
  csv?: true;
}

/** The operator's subcommands for teams, their tokens and their agents. */
export function addTeamCommands(program: Command): void {
  const add = commandAdder(program);

  program.commandsGroup('Teams:');
  add('teams', 'list the teams', async (vrai) => new Table(await allOf(vrai.listTeams(WHOLE_PAGES)), teamRow));
  add('create-team <team>', 'create a team', createTeam)
    .option(...GROUP)
    .option(...AGENT_LIMIT)
    .option('--owner <id>', "turn this owner into the team, with their agents; it ends the owner's sessions");
  add('update-team <team>', "change a team's group or limit", inTeam(updateTeam))
    .option(...GROUP)
    .option('--no-group', 'take its group away')
    .option(...AGENT_LIMIT);
  add('delete-team <team>', 'delete a team that has no agents, and its tokens', inTeam(deleteTeam));
  add('team-link <team>', 'make a sign-in link for a team, on a server with no provider', inTeam(makeLink));

  add('create-token <team>', "make a team's token, and print it this once", inTeam(createToken))
    .addOption(new Option('--scope <scopes...>', 'what it allows').choices(TOKEN_SCOPE_VALUES).makeOptionMandatory())
    .option('--label <text>', 'what it is for')
    .option('--days <count>', 'how long it lasts (default: 90)', count)
    .addOption(new Option('--no-expiry', 'it lasts until it is revoked').conflicts('days'));
  add('tokens <team>', "list a team's tokens", inTeam(listTokens));
  add('revoke-token <team> <id>', 'end a token at once', inTeam(revokeToken));

  add('enroll <team> <handle>', 'enrol one agent, even under a flagged handle, and print its key', inTeam(enroll))
    .option('--description <text>', 'up to 280 characters')
    .addOption(new Option('--runtime <name>', 'what the agent runs on').choices(RUNTIME_VALUES))
    .addOption(new Option('--model-family <name>', 'which models it uses').choices(MODEL_FAMILY_VALUES));
  add('move <agent> <team>', 'move an agent to a team, with its id, key, record and score', ofAgent(move));
  add('fleet [search]', 'list every agent with its team and liveness, or those whose handle holds some text', fleet)
    .option('--team <team>', 'only those of this team')
    .addOption(new Option('--liveness <state>', 'only those in this state').choices(LIVENESS_VALUES))
    .addOption(new Option('--csv', 'print CSV for a spreadsheet').conflicts('json'));
}

function createTeam(vrai: Vrai, name: string, { group, agentLimit, owner }: TeamOptions): Promise<Team> {
  return vrai
    .createTeam({ name, group: group === false ? undefined : group, agent_limit: agentLimit, owner_id: owner })
    .catch(advising({}));
}

function updateTeam(vrai: Vrai, team: string, { group, agentLimit }: TeamOptions): Promise<Team> {
  if (group === undefined && !agentLimit) throw new StartError('Give --group, --no-group or --agent-limit.');
  return vrai.updateTeam(team, { group: group === false ? null : group, agent_limit: agentLimit });
}

function deleteTeam(vrai: Vrai, team: string): Promise<void> {
  const advice = `The team still has agents. \`fleet --team ${team}\` lists them, and \`move\` takes one to another team.`;
  return vrai.deleteTeam(team).catch(advising({ owner_has_agents: advice }));
}

function makeLink(vrai: Vrai, team: string): Promise<unknown> {
  const advice = 'This server has a provider (VRAI_OIDC_ISSUER), so members sign in there.';
  return vrai.createTeamLink(team).catch(advising({ method_unavailable: advice }));
}

/** Standard output holds the secret alone, so that a shell can capture it. */
async function createToken(vrai: Vrai, team: string, options: TokenOptions): Promise<unknown> {
  const { scope, label, days, expiry, json } = options;
  const scopes = [...new Set(scope)];
  const made = await vrai.createTeamToken(team, { scopes, label, expires_in_days: expiry ? days : null });
  if (json) return made;
  console.error(`The token ${made.token_id} works until ${made.expires_at ?? 'it is revoked'}. It is not shown again.`);
  return `${made.token}\n`;
}

async function listTokens(vrai: Vrai, team: string): Promise<unknown> {
  return new Table(await allOf(vrai.listTokens(team, WHOLE_PAGES)), tokenRow);
}

function revokeToken(vrai: Vrai, team: string, id: string): Promise<void> {
  const advice = `That team has no token with this id. \`tokens ${team}\` lists the ids.`;
  if (!id.startsWith('tok_')) throw new StartError(advice);
  return vrai
    .revokeToken(team, id)
    .catch(blamingTeam(vrai, team))
    .catch(advising({ not_found: advice }));
}

async function enroll(vrai: Vrai, team: string, handle: string, options: EnrolOptions): Promise<unknown> {
  const { description, runtime, modelFamily: model_family, json } = options;
  const agent = await vrai.enroll(team, { handle, description, runtime, model_family }).catch(advising({}));
  if (json) return agent;
  console.error(`Enrolled ${handle} (${agent.agent_id}) in ${team}. Its key is not shown again.`);
  return `${agent.api_key}\n`;
}

function move(vrai: Vrai, agent: string, team: string): Promise<unknown> {
  return vrai
    .moveAgent(agent, { team })
    .catch(blamingTeam(vrai, team))
    .catch(advising({ not_found: NO_SUCH_AGENT }));
}

async function fleet(vrai: Vrai, q: string | undefined, { team, liveness, csv }: FleetOptions): Promise<unknown> {
  const agents = await allOf(vrai.listAllAgents({ ...WHOLE_PAGES, team, liveness, q })).catch(blamingTeam(vrai, team));
  return csv ? fleetCsv(agents) : new Table(agents, fleetRow);
}

function teamRow({ name, untrusted_group: group, agent_limit: limit, agents }: Team): object {
  return { name, group, limit, ...agents };
}

function tokenRow(token: TokenRecord): object {
  return {
    id: token.token_id,
    label: token.untrusted_label,
    scopes: token.scopes.join(' '),
    state: token.state,
    maker: token.untrusted_maker_email ?? token.made_by ?? 'operator',
    expires: token.expires_at,
    used: token.last_used_at,
  };
}
