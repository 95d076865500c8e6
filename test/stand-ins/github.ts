/**
 * GitHub's OAuth web flow and `/user`, on loopback.
 *
 *   const github = await startGitHub();            // clientId, clientSecret, webUrl, apiUrl
 *   github.signInAs({ id: 42, login: 'ada' });     // null: the person presses Cancel
 *   const callback = await github.authorize(url);  // where GitHub sends the browser back to
 *   github.fail(502);                              // until github.fail(null)
 */
import { createHash, randomUUID } from 'node:crypto';
import { type Incoming, type Outage, type Reply, serve } from './loopback.ts';

const CLIENT_ID = 'stand-in-client';
const CLIENT_SECRET = 'stand-in-secret';

export interface GitHubUser {
  id: number;
  login: string;
}

export type GitHubStandIn = Awaited<ReturnType<typeof startGitHub>>;

export async function startGitHub() {
  const grants = new Map<string, { user: GitHubUser; asked: URLSearchParams }>();
  const tokens = new Map<string, GitHubUser>();
  let currentUser: GitHubUser | null = { id: 1001, login: 'ada-example' };
  let outages: { token?: Outage | null; user?: Outage | null } = {};

  function authorizePage({ url: { searchParams: asked, origin } }: Incoming): Reply | Outage {
    const redirectUri = asked.get('redirect_uri') ?? '';
    if (asked.get('client_id') !== CLIENT_ID) return 404;
    if (asked.get('code_challenge_method') !== 'S256' || !URL.canParse(redirectUri)) return 400;

    const callback = new URL(redirectUri);
    if (currentUser) {
      const code = randomUUID();
      grants.set(code, { user: currentUser, asked });
      callback.searchParams.set('code', code);
    } else {
      callback.searchParams.set('error', 'access_denied');
    }
    callback.searchParams.set('state', asked.get('state') ?? '');
    callback.searchParams.set('iss', `${origin}/login/oauth`);
    return { status: 302, headers: { location: callback.href } };
  }

  function exchange(form: URLSearchParams): Record<string, string> {
    if (form.get('client_id') !== CLIENT_ID || form.get('client_secret') !== CLIENT_SECRET) {
      return { error: 'incorrect_client_credentials' };
    }
    const code = form.get('code') ?? '';
    const grant = grants.get(code);
    grants.delete(code);
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    if (grant?.asked.get('code_challenge') !== challenge) return { error: 'bad_verification_code' };
    if (grant.asked.get('redirect_uri') !== form.get('redirect_uri')) {
      return { error: 'redirect_uri_mismatch' };
    }
    const token = `gho_${randomUUID()}`;
    tokens.set(`Bearer ${token}`, grant.user);
    return { access_token: token, token_type: 'bearer', scope: '' };
  }

  /** Like GitHub, it answers 200 even to a bad code, and a form unless asked for JSON. */
  function tokenEndpoint({ headers, body }: Incoming): Reply {
    const json = exchange(new URLSearchParams(body));
    return headers.accept === 'application/json' ? { json } : { body: `${new URLSearchParams(json)}` };
  }

  function userEndpoint({ headers }: Incoming): Reply | Outage {
    if (!headers['user-agent']) return 403;
    // As once the version that a client names has been retired.
    if (headers['x-github-api-version']) return 410;
    const user = tokens.get(headers.authorization ?? '');
    return user ? { json: { ...user, type: 'User' } } : 401;
  }

  const server = await serve((request) => {
    const route = `${request.method} ${request.url.pathname}`;
    if (route === 'GET /login/oauth/authorize') return authorizePage(request);
    if (route === 'POST /login/oauth/access_token') return outages.token ?? tokenEndpoint(request);
    if (route === 'GET /api/v3/user') return outages.user ?? userEndpoint(request);
    return 404;
  });

  return {
    clientId: CLIENT_ID,
    clientSecret: CLIENT_SECRET,
    webUrl: server.url,
    apiUrl: `${server.url}/api/v3`,
    signInAs(user) {
      currentUser = user;
    },
    /** Opens the authorize page as a browser would, and gives the callback it redirects to. */
    async authorize(authorizeUrl) {
      if (new URL(authorizeUrl).origin !== server.url) throw new Error(`Not the stand-in: ${authorizeUrl}`);
      const { status, headers } = await fetch(authorizeUrl, { redirect: 'manual' });
      if (status !== 302) throw new Error(`The authorize page answered ${status}`);
      return new URL(headers.get('location') ?? '');
    },
    /** Fails the token and user endpoints, or only one. The authorize page keeps working. */
    fail(mode: Outage | null, only?: 'token' | 'user') {
      outages = only ? { [only]: mode } : { token: mode, user: mode };
    },
    close: server.close,
  };
}
