import { Vrai } from '@vrai/sdk';
import { queryValue } from './use-query.ts';

/** It skips the HTTP cache, so that a page shows the change that it has just made. */
function clientWith(credentials: { operatorToken?: string; team?: string }): Vrai {
  return new Vrai({
    ...credentials,
    baseUrl: location.origin,
    fetch: (request) => fetch(request, { cache: 'no-store' }),
  });
}

/** The browser's client. For a member, it acts for the team that the page's address names. */
export const client = (): Vrai => clientWith({ team: encodeURIComponent(queryValue('team')) });

/** Acts for no team in particular. Without the operator's token, it goes by the session. */
export const staffClient = (operatorToken?: string): Vrai => clientWith({ operatorToken });

export const clientOfTeam = (team: string | undefined): Vrai => clientWith({ team });
