import { createHash } from 'node:crypto';
import { fetchJson } from './fetch-json.ts';

const DEFAULT_TIMEOUT_MS = 10_000;
const USER_AGENT = 'vrai';
/** Wider than today's sign-up rule, which old and enterprise accounts do not keep. */
const LOGIN = /^[\w-]{1,39}$/;
const REMEDIES = new Map([
  ['incorrect_client_credentials', 'Check VRAI_GITHUB_CLIENT_ID and VRAI_GITHUB_CLIENT_SECRET.'],
  ['redirect_uri_mismatch', "Check the GitHub app's callback URL against VRAI_PUBLIC_URL."],
]);

export interface GitHubOptions {
  clientId: string;
  clientSecret: string;
  webUrl: string;
  apiUrl: string;
  timeoutMs?: number;
}

export type GitHubIdentity =
  /** `id` never changes and is never reused; `login` is only for display. */
  | { outcome: 'identified'; id: string; login: string }
  | { outcome: 'refused' }
  | { outcome: 'silent' }
  /** No visitor can succeed until the operator has done what `remedy` says. */
  | { outcome: 'misconfigured'; remedy: string };

export interface GitHubClient {
  /** What the callback's `iss` must equal when it has one. */
  issuer: string;
  authorizeUrl(request: { redirectUri: string; state: string; verifier: string }): string;
  identify(grant: { code: string; redirectUri: string; verifier: string }): Promise<GitHubIdentity>;
}

/** GitHub's OAuth web flow with PKCE. It asks for no scope and keeps no token. */
export function createGitHubClient(options: GitHubOptions): GitHubClient {
  const { clientId, clientSecret, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const issuer = under(options.webUrl, 'login/oauth').href;

  return {
    issuer,

    authorizeUrl({ redirectUri, state, verifier }): string {
      const query = new URLSearchParams({
        client_id: clientId,
        redirect_uri: redirectUri,
        state,
        code_challenge: createHash('sha256').update(verifier).digest('base64url'),
        code_challenge_method: 'S256',
      });
      return `${issuer}/authorize?${query}`;
    },

    async identify({ code, redirectUri, verifier }): Promise<GitHubIdentity> {
      const signal = AbortSignal.timeout(timeoutMs);
      const answer = await fetchJson(under(issuer, 'access_token'), {
        signal,
        method: 'POST',
        headers: { accept: 'application/json', 'user-agent': USER_AGENT },
        body: new URLSearchParams({
          client_id: clientId,
          client_secret: clientSecret,
          code,
          redirect_uri: redirectUri,
          code_verifier: verifier,
        }),
      });
      // GitHub reports a bad code or secret inside a 200.
      const { error, access_token: token } = answer?.fields ?? {};
      if (typeof error === 'string') {
        const remedy = REMEDIES.get(error);
        return remedy ? { outcome: 'misconfigured', remedy } : { outcome: 'refused' };
      }
      if (typeof token !== 'string') return { outcome: 'silent' };
      return readUser(options.apiUrl, token, signal);
    },
  };
}

/** It names no API version: GitHub retires each one, and `id` and `login` are the same in all. */
async function readUser(apiUrl: string, token: string, signal: AbortSignal): Promise<GitHubIdentity> {
  const answer = await fetchJson(under(apiUrl, 'user'), {
    signal,
    headers: {
      accept: 'application/vnd.github+json',
      authorization: `Bearer ${token}`,
      'user-agent': USER_AGENT,
    },
  });
  if (answer?.status === 401) return { outcome: 'refused' };

  const { id, login } = answer?.fields ?? {};
  return Number.isSafeInteger(id) && typeof login === 'string' && LOGIN.test(login)
    ? { outcome: 'identified', id: String(id), login }
    : { outcome: 'silent' };
}

/** Keeps the base's own path, which GitHub Enterprise's `/api/v3` needs. */
export function under(base: string, path: string): URL {
  return new URL(path, base.endsWith('/') ? base : `${base}/`);
}
