import type {
  Destination,
  DestinationList,
  DestinationRequest,
  DestinationType,
  DestinationUpdate,
  NewDestination,
} from '@vrai/sdk';
import { client } from '../lib/client.ts';

export const TYPE_NAMES: Record<DestinationType, string> = {
  slack: 'Slack',
  discord: 'Discord',
  email: 'Email',
  webhook: 'Webhook',
};

interface Destinations {
  list(): Promise<DestinationList>;
  add(request: DestinationRequest): Promise<NewDestination>;
  update(id: string, update: DestinationUpdate): Promise<Destination>;
  test(id: string): Promise<Destination>;
  remove(id: string): Promise<void>;
}

/** A member can be in several teams, so their calls name the one on the page. */
export function destinationsOf(team: string | null): Destinations {
  return {
    list: () => (team ? client().listTeamDestinations(team) : client().listDestinations()),
    add: (request) => (team ? client().addTeamDestination(team, request) : client().addDestination(request)),
    update: (id, update) =>
      team ? client().updateTeamDestination(team, id, update) : client().updateDestination(id, update),
    test: (id) => (team ? client().testTeamDestination(team, id) : client().testDestination(id)),
    remove: (id) => (team ? client().removeTeamDestination(team, id) : client().removeDestination(id)),
  };
}

/** Why the latest attempt did not get through, as the end of a sentence. */
export function failureOf({ type, last_result: result, last_status: status }: Destination): string | undefined {
  if (result === null || result === 'delivered') return undefined;
  if (result === 'refused') return 'the address is internal';
  return `the ${type === 'email' ? 'mail server' : 'receiver'} ${status === null ? 'did not answer' : `answered ${status}`}`;
}
