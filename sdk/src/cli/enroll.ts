import { join } from 'node:path';
import { isVraiError } from '../client/index.ts';
import { type EnrolmentOutcome, enrollInto } from '../fleet/enroll.ts';
import { parseRoster, problemOfAgent } from '../fleet/roster.ts';
import type { ModelFamily, RegisterRequest, Runtime } from '../generated/schemas.ts';
import { explain, Failure } from './failure.ts';
import { nameOf, readTextFile } from './json-file.ts';
import { printLines } from './output.ts';
import type { Session } from './session.ts';
import { teamAccess } from './team-token.ts';

export interface EnrollOptions {
  team: string;
  keys: string;
  from?: string;
  runtime?: Runtime;
  modelFamily?: ModelFamily;
}

/** These concern one agent, so the others are still enrolled. */
const OWN_REFUSALS = ['handle_unavailable', 'handle_flagged', 'invalid_field'] as const;

interface Result {
  handle: string;
  outcome: EnrolmentOutcome | (typeof OWN_REFUSALS)[number];
  key_file: string;
}

const NEW_KEY = "A member can get a new key on the team's page; save it as";
const SENTENCES: Record<Result['outcome'], (result: Result, team: string) => string> = {
  enrolled: () => 'enrolled',
  kept: () => 'already enrolled',
  key_refused: ({ key_file: file }) =>
    `Vrai refuses the key in ${file}. Put the current key there, or move the file away if the agent was deleted.`,
  other_agent: ({ key_file: file }) => `${file} holds the key of another agent. Move it away.`,
  other_team: (_, team) => `it is not in a team named "${team}". Check the spelling of --team.`,
  answer_lost: ({ key_file: file }) =>
    `the handle is taken, perhaps by an earlier run whose answer was lost. Only the same token can finish that run, within 10 minutes. ${NEW_KEY} ${file}`,
  handle_unavailable: ({ key_file: file }) =>
    `the handle is taken or reserved. If the agent is yours, put its key in ${file}`,
  handle_flagged: ({ handle }, team) =>
    `the handle could mislead, so only the operator can enrol it: "vrai-server enroll ${team} ${handle}".`,
  invalid_field: () => 'Vrai refuses its details. A description holds no control characters, such as tabs.',
};

export async function enroll(session: Session, handles: string[], options: EnrollOptions): Promise<void> {
  const { team, keys, runtime, modelFamily: model_family } = options;
  const agents = await agentsToEnroll(handles, options.from);
  const { client, blameToken } = teamAccess(session, team, 'enroll');
  const results: Result[] = [];

  for (const agent of agents) {
    const file = join(keys, agent.handle);
    const outcome = await enrollInto(client, team, { runtime, model_family, ...agent }, file)
      .catch((error) => (isVraiError(error, ...OWN_REFUSALS) ? error.code : blameToken(error)))
      .catch((error) => stopEarly(error, results));
    const result = { handle: agent.handle, outcome, key_file: file };
    results.push(result);
    const line = `${agent.handle}: ${SENTENCES[outcome](result, team)}`;
    if (!session.json) printLines([line], hasKey(result) ? process.stdout : process.stderr);
  }
  const ready = results.filter(hasKey).length;
  session.showVerdict(ready === agents.length, { team, agents: results }, [
    `${ready} of ${agents.length} agents are in ${team}, with their keys in ${keys}`,
  ]);
}

const hasKey = ({ outcome }: Result): boolean => outcome === 'enrolled' || outcome === 'kept';

function stopEarly(error: unknown, results: Result[]): never {
  const { code, message, exitCode, details } = explain(error);
  const isUnsure = code === 'no_answer' || code === 'not_from_vrai' || code === 'internal';
  const advice = `\nRun the same command again${isUnsure ? ' within 10 minutes' : ''}. It keeps the keys that it has.`;
  throw new Failure(code, message + (isUnsure || results.length > 0 ? advice : ''), exitCode, {
    ...details,
    agents: results,
  });
}

/** Checks them all first, so that a mistake in the list enrols nobody. */
async function agentsToEnroll(handles: string[], path: string | undefined): Promise<RegisterRequest[]> {
  if (handles.length > 0 === (path !== undefined)) throw new TypeError('Give either handles or --from <file>.');
  if (path === undefined) {
    const agents = [...new Set(handles)].map((handle) => ({ handle }));
    const problem = agents.map(problemOfAgent).find(Boolean);
    if (problem) throw new TypeError(`${problem} A file of handles goes after --from.`);
    return agents;
  }
  const { agents, problems } = parseRoster(await readTextFile(path));
  const lines = problems.map(({ line, message }) => `${nameOf(path)}:${line}: ${message}`);
  if (lines.length > 0) throw new Failure('invalid_file', ['Nobody was enrolled.', ...lines].join('\n'));
  if (agents.length === 0) throw new Failure('invalid_file', `${nameOf(path)} lists no agent.`);
  return agents;
}
