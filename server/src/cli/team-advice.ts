import { type ErrorCode, isVraiError, type Vrai } from '@vrai/sdk';
import { allOf } from '@vrai/sdk/internal';
import { StartError } from '../core/start-error.ts';
import { WHOLE_PAGES } from './operator-command.ts';

// Turns the API's fixed refusals into what the operator should do next.

const NAME_FORM = '3 to 32 lower-case letters and digits, with single hyphens between them';
const FIELD_ADVICE: Record<string, string> = {
  handle: `A handle is ${NAME_FORM}.`,
  name: `A team's name is ${NAME_FORM}.`,
  remove: 'That address is not on the list. `members <team>` shows it.',
  'remove[0]': 'That is not an email address.',
  owner_id: "--owner takes the id of an owner who is not a team yet. `inspect <agent>` shows that of an agent's owner.",
};

export function advising(advice: Partial<Record<ErrorCode, string>>): (error: unknown) => never {
  return (error) => {
    const text = isVraiError(error) && (advice[error.code] ?? FIELD_ADVICE[error.field ?? '']);
    throw text ? new StartError(text) : error;
  };
}

/** The API has one answer for a missing team, agent and token, so the list of teams tells them apart. */
async function requireTeam(vrai: Vrai, team: string): Promise<void> {
  const teams = await allOf(vrai.listTeams(WHOLE_PAGES));
  if (teams.some(({ name }) => name === team)) return;
  throw new StartError(
    `There is no team ${JSON.stringify(team)}. \`teams\` lists them, and \`create-team\` makes one.`,
  );
}

export function inTeam<Args extends unknown[]>(
  call: (vrai: Vrai, team: string, ...args: Args) => Promise<unknown>,
): typeof call {
  return (vrai, team, ...args) => call(vrai, team, ...args).catch(blamingTeam(vrai, team));
}

export function blamingTeam(vrai: Vrai, team: string | undefined): (error: unknown) => Promise<never> {
  return async (error) => {
    if (team !== undefined && isVraiError(error, 'not_found', 'invalid_field')) await requireTeam(vrai, team);
    throw error;
  };
}
