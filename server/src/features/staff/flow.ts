import { MINUTE_S } from '@vrai/sdk';
import type { AnyCall } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { sameSecret } from '../../core/keyring.ts';
import type { Flow } from '../../outbound/oidc.ts';

// A sign-in under way is stored nowhere. Its `state` carries what it is for, under a hash that only the browser's
// cookie can match, so that several tabs can sign in at once and any instance can finish.

const LIFETIME_S = 10 * MINUTE_S;

export interface Intent {
  returnTo: string;
  needsStrong: boolean;
}

export function startFlow(context: Context, { cookies, now }: AnyCall, intent: Intent): Flow {
  const browser = cookies.get('vrai_oidc') || newToken();
  cookies.set('vrai_oidc', browser, LIFETIME_S);
  const content = JSON.stringify({ ...intent, endsAt: now + LIFETIME_S, id: newToken() });
  return flowOf(context, browser, Buffer.from(content).toString('base64url'));
}

/** Undefined unless this browser started it, a short while ago. */
export function resumeFlow(context: Context, { cookies, now }: AnyCall, state = ''): (Flow & Intent) | undefined {
  const [content = ''] = state.split('.');
  const flow = flowOf(context, cookies.get('vrai_oidc') ?? '', content);
  if (!sameSecret(state, flow.state)) return undefined;
  const { endsAt, returnTo, needsStrong } = JSON.parse(Buffer.from(content, 'base64url').toString());
  return now < endsAt ? { ...flow, returnTo, needsStrong } : undefined;
}

function flowOf({ keyring, publicUrl }: Context, browser: string, content: string): Flow {
  const seed = `${content}.${browser}`;
  return {
    redirectUri: `${publicUrl}/api/v1/staff/callback`,
    state: `${content}.${keyring.hash('oauth-state', seed)}`,
    nonce: keyring.hash('oidc-nonce', seed),
    verifier: keyring.hash('oauth-verifier', seed),
  };
}
