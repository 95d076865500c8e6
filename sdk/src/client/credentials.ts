import type { Middleware } from 'openapi-fetch';
import { type Bearer, OPERATIONS_TAKING } from '../generated/credentials.ts';
import { CookieJar } from './cookie-jar.ts';
import { CredentialsError } from './errors.ts';

type Source = string | (() => string | Promise<string>);

export interface Credentials {
  /** An agent's key. It is sent to `baseUrl` alone, and only with the calls that take it. A function is asked each time. */
  apiKey?: Source;
  /** A team's `vrai_tk_` token. */
  token?: Source;
  operatorToken?: string;
  /** For the session of a person who is in several teams, the one to act for. */
  team?: string;
}

/** Adds what the contract says that an operation takes. It sees the final address, so `raw` is as safe as the methods. */
export function sendCredentials(origin: string, { apiKey, token, operatorToken, team }: Credentials): Middleware {
  const cookies = new CookieJar();
  // Where an operation takes several, the first that the client has is sent.
  const bearers: Record<Bearer, Source | undefined> = { operatorToken, teamToken: token, agentKey: apiKey };
  function takenBy({ method, url }: Request, path: string): string[] {
    const [taken] = Object.entries(OPERATIONS_TAKING).find(([, paths]) => paths.includes(`${method} ${path}`)) ?? [];
    return taken && new URL(url).origin === origin ? taken.split(' ') : [];
  }
  return {
    async onRequest({ request, schemaPath, params }) {
      // That is the route to the caller's own record, which must not pass for the agent that somebody named.
      if (/^me$/i.test(String(params.path?.agent))) return;
      const taken = takenBy(request, schemaPath);
      const [, source] = Object.entries(bearers).find(([name, has]) => has && taken.includes(name)) ?? [];
      // A key that cannot be had must not stop a call that may not need one.
      const header =
        source && (await bearer(source).catch((error) => (taken.includes('anonymous') ? '' : Promise.reject(error))));
      if (header) request.headers.set('authorization', header);
      if (!taken.includes('cookies')) return;
      request.headers.set('origin', origin);
      if (team) request.headers.set('vrai-team', team);
      if (cookies.header) request.headers.set('cookie', cookies.header);
    },
    onResponse({ request, response, schemaPath }) {
      if (takenBy(request, schemaPath).includes('cookies')) cookies.keep(response);
    },
  };
}

async function bearer(source: Source): Promise<string> {
  let token: string;
  try {
    token = (typeof source === 'string' ? source : await source()).trim();
  } catch (cause) {
    throw cause instanceof CredentialsError ? cause : new CredentialsError('Could not get the key.', { cause });
  }
  // fetch would quote the whole header, key included, in its own error.
  if (/[^!-~]/.test(token))
    throw new CredentialsError('The key holds characters that no key has. Check how it was copied.');
  return `Bearer ${token}`;
}
