import { HOUR_S } from '@vrai/sdk';
import { LRUCache } from 'lru-cache';
import * as oidc from 'openid-client';

const TIMEOUT_S = 10;
/** Some providers say when a person signed in only if they are given a `max_age`, and Google only if asked this. */
const ASK_AUTH_TIME = JSON.stringify({ id_token: { auth_time: { essential: true } } });

export interface OidcOptions {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  groupsClaim: string;
}

/** What ties the provider's answer to one start in one browser. */
export interface Flow {
  redirectUri: string;
  state: string;
  nonce: string;
  verifier: string;
}

export interface Identity {
  subject: string;
  email: string | undefined;
  isEmailVerified: boolean;
  groups: string[];
  authTime: number | undefined;
}

/** The company's OpenID Connect provider: the code flow with PKCE. No token of the provider's is kept. */
export class OidcClient {
  readonly #groupsClaim: string;
  readonly #discovered: LRUCache<'configuration', oidc.Configuration>;

  constructor({ issuer, clientId, clientSecret, groupsClaim }: OidcOptions) {
    const execute = [
      oidc.enableNonRepudiationChecks,
      ...(issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : []),
    ];
    this.#groupsClaim = groupsClaim;
    this.#discovered = new LRUCache({
      max: 1,
      ttl: HOUR_S * 1000,
      fetchMethod: () =>
        oidc.discovery(new URL(issuer), clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_S }),
    });
  }

  /** The provider checks who it is again, unless it has in the last `maxAgeS`. With `askWho`, it assumes no account. */
  async authorizeUrl(
    { redirectUri, state, nonce, verifier }: Flow,
    maxAgeS: number,
    { askWho }: { askWho?: boolean } = {},
  ): Promise<string> {
    const configuration = await this.#discovered.forceFetch('configuration');
    const { scopes_supported: scopes, prompt_values_supported: prompts } = configuration.serverMetadata();
    // Some providers send groups only for this scope, and others refuse a scope that they do not know.
    const hasGroups = scopes?.includes('groups');
    // Every provider has to know `login`; many refuse `select_account`.
    const prompt = Array.isArray(prompts) && prompts.includes('select_account') ? 'select_account' : 'login';
    return oidc.buildAuthorizationUrl(configuration, {
      redirect_uri: redirectUri,
      scope: hasGroups ? 'openid email groups' : 'openid email',
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
      max_age: String(maxAgeS),
      claims: ASK_AUTH_TIME,
      ...(askWho && { prompt }),
    }).href;
  }

  async identify({ redirectUri, state, nonce, verifier }: Flow, answer: URLSearchParams): Promise<Identity> {
    const configuration = await this.#discovered.forceFetch('configuration');
    const tokens = await oidc.authorizationCodeGrant(configuration, new URL(`${redirectUri}?${answer}`), {
      expectedState: state,
      expectedNonce: nonce,
      pkceCodeVerifier: verifier,
    });
    const idToken = tokens.claims() as oidc.IDToken;
    const isComplete = 'email_verified' in idToken && this.#groupsClaim in idToken;
    const userInfo: Record<string, unknown> =
      isComplete || !configuration.serverMetadata().userinfo_endpoint
        ? {}
        : await oidc.fetchUserInfo(configuration, tokens.access_token, idToken.sub);

    // An address and its verification count only from the same source.
    const { email, email_verified: verified } = 'email_verified' in idToken ? idToken : userInfo;
    const groups = idToken[this.#groupsClaim] ?? userInfo[this.#groupsClaim];
    return {
      subject: idToken.sub,
      email: typeof email === 'string' ? email.toLowerCase() : undefined,
      // Amazon Cognito sends it as text.
      isEmailVerified: verified === true || verified === 'true',
      groups: [groups].flat().filter((group) => typeof group === 'string'),
      authTime: idToken.auth_time,
    };
  }
}

/** Whose fault a failed call of the client is. */
export function problemOf(error: unknown): 'denied' | 'expired' | 'provider_unavailable' | 'provider_misconfigured' {
  if (error instanceof oidc.AuthorizationResponseError) {
    if (error.error === 'access_denied') return 'denied';
    return ['server_error', 'temporarily_unavailable'].includes(error.error)
      ? 'provider_unavailable'
      : 'provider_misconfigured';
  }
  if (error instanceof oidc.ResponseBodyError && error.error === 'invalid_grant') return 'expired';
  const { code, cause } = error as { code?: string; cause?: { status?: number } };
  const isSilent = error instanceof TypeError || code === 'OAUTH_TIMEOUT' || (cause?.status ?? 0) >= 500;
  return isSilent ? 'provider_unavailable' : 'provider_misconfigured';
}
