import { ignoring } from '../client/errors.ts';
import { type CallOptions, CredentialsError, isVraiError, type Vrai } from '../client/index.ts';
import type { CardRecord, OwnGrade } from '../generated/schemas.ts';
import { byPreference, closestOf, type Reputation } from '../rules/preference.ts';

/** As many as one request can name. */
const MOST_COMPARED = 100;

/** Puts the better graded first among those that fit the request about equally well. Without Ratings, the order stays. */
export async function orderByGrades<Found extends { card: CardRecord }>(
  client: Vrai,
  found: Found[],
  options: CallOptions,
): Promise<Found[]> {
  const closest = closestOf(found, ({ card }) => card.relevance).slice(0, MOST_COMPARED);
  if (closest.length < 2) return found;
  const query = { agent_ids: closest.map(({ card }) => card.agent_id).join() };
  // A server from before Ratings does not know the address.
  const answer = await client.listStandings(query, options).catch(ignoring('module_not_active', 'not_found'));
  if (!answer) return found;

  const grades = await ownGrades(client, query, options);
  const reputationOf = ({ card }: Found): Reputation => ({
    own: grades.find(({ agent_id }) => agent_id === card.agent_id),
    standing: answer.standings.find(({ agent_id }) => agent_id === card.agent_id),
  });
  closest.sort((a, b) => byPreference(reputationOf(a), reputationOf(b)));
  return [...closest, ...found.filter((each) => !closest.includes(each))];
}

/** Choosing needs no key, so one that is missing or does not work only means that there are none. */
async function ownGrades(client: Vrai, query: { agent_ids: string }, options: CallOptions): Promise<OwnGrade[]> {
  if (!client.actsAsAgent) return [];
  try {
    return (await client.listMyGrades(query, options)).grades;
  } catch (error) {
    if (error instanceof CredentialsError || isVraiError(error, 'invalid_key', 'agent_suspended')) return [];
    throw error;
  }
}
