// The demo's company: its people at the stand-in provider, and its teams.

import { DAY_S, toTimestamp } from '@vrai/sdk';
import { startCompanySignIn } from '../stand-ins/company-sign-in.ts';
import { checkInBody } from '../support/actors.ts';

const OPERATORS = 'vrai-operators';
const TEAMS = ['payments-sim', 'support-sim'];
const PEOPLE = { mia: TEAMS, noor: ['payments-sim'], olu: [OPERATORS], stranger: [] };

export async function startCompany() {
  const company = await startCompanySignIn();
  for (const [name, groups] of Object.entries(PEOPLE))
    company.people.set(name, { email: `${name}@example.com`, groups });
  return { ...company, env: { ...company.env, VRAI_OIDC_OPERATOR_GROUP: OPERATORS } };
}

/** Each team enrols its agents with a token, as a pipeline would. */
export async function createTeams(vrai) {
  const enrollers = new Map();
  for (const name of TEAMS) {
    await vrai.operator.createTeam({ name, group: name });
    const { token } = await vrai.operator.createTeamToken(name, { scopes: ['enroll'], label: 'Simulated pipeline' });
    enrollers.set(name, vrai.client({ token }));
  }
  await vrai.operator.changeMembers('payments-sim', { add: ['contractor@example.com'] });

  return async function enrol({ team, handle, fields }) {
    const { agent_id: id, api_key: apiKey } = await enrollers.get(team).enroll(team, { handle, ...fields });
    const api = vrai.client({ apiKey });
    return { id, api, checkIn: () => api.checkIn(checkInBody()) };
  };
}

export async function pauseOne(agents, now) {
  await agents.find(({ handle }) => handle === 'tax-filer-sim').api.pause({ until: toTimestamp(now + 2 * DAY_S) });
}
