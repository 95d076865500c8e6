import type { Middleware } from 'openapi-fetch';
import { type Credential, OPERATIONS_TAKING } from '../generated/credentials.ts';
import { CookieJar } from './cookie-jar.ts';
import { CredentialsError } from './errors.ts';

type Source = string | (() => string | Promise<string>);

export interface Credentials {
  /** An agent's key. It is sent to `baseUrl` alone, and only with the calls that take it. A function is asked each time. */
  apiKey?: Source;
  operatorToken?: string;
}

/** Adds what the contract says that an operation takes. It sees the final address, so `raw` is as safe as the methods. */
export function sendCredentials(origin: string, { apiKey, operatorToken }: Credentials): Middleware {
  const cookies = new CookieJar();
  // Where an operation takes several, the first that the client has is sent.
  const bearers: Record<Exclude<Credential, 'cookies'>, Source | undefined> = { operatorToken, agentKey: apiKey };
  const takes = (credential: string, request: Request, path: string): boolean =>
    new URL(request.url).origin === origin &&
    OPERATIONS_TAKING[credential as Credential].includes(`${request.method} ${path}`);
  return {
    async onRequest({ request, schemaPath }) {
      const [, token] = Object.entries(bearers).find(([name, has]) => has && takes(name, request, schemaPath)) ?? [];
      if (token) request.headers.set('authorization', await bearer(token));
      if (!takes('cookies', request, schemaPath)) return;
      request.headers.set('origin', origin);
      if (cookies.header) request.headers.set('cookie', cookies.header);
    },
    onResponse({ request, response, schemaPath }) {
      if (takes('cookies', request, schemaPath)) cookies.keep(response);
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
