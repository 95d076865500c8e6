import { STAFF_CALLBACK_PATH } from '../../features/staff/flow.ts';
import { connectOutside } from '../../outbound/connect.ts';
import { under } from '../../outbound/github.ts';
import { ask, type Check, failed, off, warning, working } from './finding.ts';
import { publicUrlOf } from './public-url.ts';

// Each check asks through the server's own client where it can, and looks for the reason only if that fails.

/** X's first post, which is unlikely to go. */
const LASTING_POST = '20';
/** It has TXT records, and is reserved for examples. */
const LASTING_DOMAIN = 'example.com';
const advice = (setting: string): string => `Check ${setting}, and that this machine may connect to it.`;

export const checkX: Check = async (settings) => {
  const reading = await connectOutside(settings).x?.readPost(LASTING_POST);
  if (!reading) return off('The operator approves claims.');
  if (reading.outcome === 'found') return working('A public post was read.');
  await ask(settings, settings.VRAI_X_OEMBED_URL, advice('VRAI_X_OEMBED_URL'));
  return failed(
    'It answers, but no public post can be read there. Check VRAI_X_OEMBED_URL, or set VRAI_CLAIM_METHOD=operator.',
  );
};

export const checkGitHub: Check = async (settings) => {
  const { VRAI_GITHUB_CLIENT_ID: id, VRAI_GITHUB_CLIENT_SECRET: secret = '' } = settings;
  if (!id) return off('VRAI_GITHUB_CLIENT_ID is not set.');
  const headers = { accept: 'application/json', 'user-agent': 'vrai' };
  // GitHub looks at the app's credentials before it turns the code down.
  const body = new URLSearchParams({ client_id: id, client_secret: secret, code: 'none' });
  const tokenUrl = under(settings.VRAI_GITHUB_URL, 'login/oauth/access_token').href;
  const exchange = await ask(settings, tokenUrl, advice('VRAI_GITHUB_URL'), { method: 'POST', headers, body });
  if (exchange.fields.error !== 'bad_verification_code') {
    return failed(
      `It does not accept the app (HTTP ${exchange.status}). Check VRAI_GITHUB_CLIENT_ID, VRAI_GITHUB_CLIENT_SECRET and VRAI_GITHUB_URL.`,
    );
  }
  const userUrl = under(settings.VRAI_GITHUB_API_URL, 'user').href;
  const { status } = await ask(settings, userUrl, advice('VRAI_GITHUB_API_URL'), { headers });
  return status === 401
    ? working("It accepts the app's credentials.")
    : failed(`Its API answers HTTP ${status}. Check VRAI_GITHUB_API_URL, which ends in /api/v3 on Enterprise Server.`);
};

export const checkStaffSignIn: Check = async (settings) => {
  const { VRAI_OIDC_ISSUER: issuer, VRAI_OIDC_CLIENT_ID: id = '', VRAI_OIDC_CLIENT_SECRET: secret } = settings;
  if (!issuer) return off('VRAI_OIDC_ISSUER is not set.');
  const discoveryUrl = under(issuer, '.well-known/openid-configuration').href;
  const { status, fields } = await ask(settings, discoveryUrl, advice('VRAI_OIDC_ISSUER'));
  if (typeof fields.token_endpoint !== 'string') {
    return failed(`No OpenID Connect provider answers there (HTTP ${status}). Check VRAI_OIDC_ISSUER.`);
  }
  const redirectUri = publicUrlOf(settings) + STAFF_CALLBACK_PATH;
  const flow = { redirectUri, state: 'none', nonce: 'none', verifier: 'none' };
  if (
    !(await connectOutside(settings)
      .oidc?.authorizeUrl(flow, 0)
      .catch(() => false))
  ) {
    return failed(
      `The provider has another name for itself. Set VRAI_OIDC_ISSUER to ${JSON.stringify(fields.issuer)}.`,
    );
  }
  const grant = { grant_type: 'authorization_code', code: 'none', redirect_uri: redirectUri };
  const body = new URLSearchParams({ ...grant, client_id: id, ...(secret && { client_secret: secret }) });
  const exchange = await ask(settings, fields.token_endpoint, advice('VRAI_OIDC_ISSUER'), { method: 'POST', body });
  return ['invalid_client', 'unauthorized_client'].includes(String(exchange.fields.error)) || exchange.status === 401
    ? failed('The provider does not accept the client. Check VRAI_OIDC_CLIENT_ID and VRAI_OIDC_CLIENT_SECRET.')
    : working(`The provider answers. It has to allow the redirect to ${redirectUri}.`);
};

export const checkDns: Check = async (settings) => {
  const answer = await connectOutside(settings).dns.txtRecords(LASTING_DOMAIN);
  if (answer.outcome === 'answered' && answer.records.length > 0) return working('A public TXT record was read.');
  const text =
    'Public names do not resolve, which domain proofs and alerts to public hosts need. Check VRAI_DNS_SERVERS.';
  // A closed network does without both.
  return settings.VRAI_DNS_SERVERS.length > 0 ? failed(text) : warning(text);
};

export const checkChain: Check = async (settings) => {
  const { VRAI_CHAIN_RPC_URL: url, VRAI_CHAIN_ID: chainId } = settings;
  if (!url) return off('VRAI_CHAIN_RPC_URL is not set.');
  const token = await connectOutside(settings).chain.readAgentToken('0');
  if (token.outcome !== 'silent') return working(`The identity registry answers on chain ${chainId}.`);

  const { username, password, origin, pathname, search } = new URL(url);
  const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  const { status, fields } = await ask(settings, origin + pathname + search, advice('VRAI_CHAIN_RPC_URL'), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(username && { authorization: `Basic ${login}` }) },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'eth_chainId', params: [] }),
  });
  const served = Number(fields.result);
  if (!served) return failed(`No Ethereum node answers there (HTTP ${status}). Check VRAI_CHAIN_RPC_URL.`);
  return served === chainId
    ? failed('No identity registry answers at that address. Check VRAI_ERC8004_REGISTRY.')
    : failed(`The node serves chain ${served}, not ${chainId}. Change VRAI_CHAIN_RPC_URL or VRAI_CHAIN_ID.`);
};

const MAIL_ADVICE: Record<string, string> = {
  EAUTH: 'The mail server refuses the user or the password in VRAI_SMTP_URL. Both must be percent-encoded.',
  ETLS: 'The mail server offers no STARTTLS, so the password was not sent. Use smtps://, or add ?requireTLS=false.',
};

export const checkMail: Check = async (settings) => {
  const { mail } = connectOutside(settings);
  if (!mail) return off('VRAI_SMTP_URL is not set.');
  return mail.verify().then(
    () => working('The mail server accepts the connection. Nothing was sent.'),
    ({ code = '' }: NodeJS.ErrnoException) =>
      failed(
        MAIL_ADVICE[code] ??
          `Cannot reach the mail server (${code}). Check the host and port in VRAI_SMTP_URL; smtps:// is for port 465.`,
      ),
  );
};
