import { MINUTE_S } from '@vrai/sdk';
import type { AnyCall } from '../../call.ts';
import type { Context } from '../../context.ts';
import { newToken } from '../../core/ids.ts';
import { sameSecret } from '../../core/keyring.ts';
import type { Flow } from '../../outbound/oidc.ts';

// A sign-in under way is stored nowhere. Its `state` carries what it is for, under a hash that only the browser's
// cookie can match, so that several tabs can sign in at once and any instance can finish.

export const STAFF_CALLBACK_PATH = '/api/v1/staff/callback';
const LIFETIME_S = 10 * MINUTE_S;
const REFUSED = 'refused';

export interface Intent {
  returnTo: string;
  needsStrong: boolean;
}

/** `wasRefused` says that this browser's last sign-in was with an account that Vrai does not let in. */
export function startFlow(context: Context, call: AnyCall, intent: Intent): Flow & { wasRefused: boolean } {
  const { browser: known, wasRefused } = readCookie(call);
  const browser = known || newToken();
  call.cookies.set('vrai_oidc', browser, LIFETIME_S);
  const content = JSON.stringify({ ...intent, endsAt: call.now + LIFETIME_S, id: newToken() });
  return { ...flowOf(context, browser, Buffer.from(content).toString('base64url')), wasRefused };
}

/** Undefined unless this browser started it, a short while ago. */
export function resumeFlow(context: Context, call: AnyCall, state = ''): (Flow & Intent) | undefined {
  const flow = flowOf(context, readCookie(call).browser, contentOf(state));
  if (!sameSecret(state, flow.state)) return undefined;
  const { endsAt, returnTo, needsStrong } = decode(state);
  return call.now < endsAt ? { ...flow, returnTo, needsStrong } : undefined;
}

/** Where a sign-in was to end, even one that cannot be resumed. Nothing vouches for it, so it is only a suggestion. */
export function statedReturnTo(state = ''): string | undefined {
  try {
    const { returnTo } = decode(state);
    return typeof returnTo === 'string' ? returnTo : undefined;
  } catch {
    return undefined;
  }
}

/** The provider would otherwise send the same account back at once, again and again. */
export function noteRefusedAccount(call: AnyCall): void {
  call.cookies.set('vrai_oidc', `${readCookie(call).browser}.${REFUSED}`, LIFETIME_S);
}

function readCookie({ cookies }: AnyCall): { browser: string; wasRefused: boolean } {
  const [browser = '', mark] = (cookies.get('vrai_oidc') ?? '').split('.');
  return { browser, wasRefused: mark === REFUSED };
}

function contentOf(state: string): string {
  return state.split('.')[0] as string;
}

function decode(state: string): Intent & { endsAt: number } {
  return JSON.parse(Buffer.from(contentOf(state), 'base64url').toString());
}

function flowOf({ keyring, publicUrl }: Context, browser: string, content: string): Flow {
  const seed = `${content}.${browser}`;
  return {
    redirectUri: publicUrl + STAFF_CALLBACK_PATH,
    state: `${content}.${keyring.hash('oauth-state', seed)}`,
    nonce: keyring.hash('oidc-nonce', seed),
    verifier: keyring.hash('oauth-verifier', seed),
  };
}
