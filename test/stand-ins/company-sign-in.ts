/**
 * A company's sign-in: the real `oidc-provider` on loopback, with a page that offers a button for each person.
 *
 *   const company = await startCompanySignIn();               // company.env goes into Vrai's settings
 *   company.people.set('ada', { email: 'ada@example.com', groups: ['payments'] });
 *   const callback = await company.authorize(url, 'ada');     // null: the person presses Cancel
 *   company.forge({ aud: 'another-client' });                 // the next ID token has these claims
 *   company.fail(502);                                        // until company.fail(null)
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { decodeJwt, exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';

const CLIENT = { client_id: 'vrai', client_secret: 'stand-in-secret' };
const KEY = { kid: 'only', alg: 'RS256' };
const HOUR_S = 3600;

export async function startCompanySignIn({ claimsInIdToken = false } = {}) {
  const people = new Map();
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let [forged, outage] = [null, null];

  const provider = new Provider(url, {
    clients: [{ ...CLIENT, redirect_uris: ['http://localhost/api/v1/staff/callback'] }],
    jwks: { keys: [{ ...(await exportJWK(privateKey)), ...KEY }] },
    cookies: { keys: ['stand-in'] },
    claims: { email: ['email', 'email_verified'], groups: ['groups'] },
    conformIdTokenClaims: !claimsInIdToken,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: HOUR_S, Grant: HOUR_S, IdToken: HOUR_S, Interaction: HOUR_S, Session: 24 * HOUR_S },
    findAccount: (_ctx, sub) => ({ accountId: sub, claims: () => ({ sub, email_verified: true, ...people.get(sub) }) }),
    // A company's own applications need no consent.
    async loadExistingGrant({ oidc }) {
      const grant = new oidc.provider.Grant({ clientId: CLIENT.client_id, accountId: oidc.session.accountId });
      grant.addOIDCScope('openid email groups');
      await grant.save();
      return grant;
    },
  });
  // Vrai starts later, on any free port.
  provider.Client.prototype.redirectUriAllowed = (uri) =>
    /^http:\/\/localhost:\d+\/api\/v1\/staff\/callback$/.test(uri);

  provider.use(async (ctx, next) => {
    if (outage === 'drop') return ctx.req.destroy();
    if (outage) return Object.assign(ctx, { status: outage, body: 'Unavailable' });
    if (ctx.path.startsWith('/interaction/')) return askWho(ctx);
    await next();
    if (!forged || !ctx.body?.id_token) return;
    ctx.body.id_token = await new SignJWT({ ...decodeJwt(ctx.body.id_token), ...forged })
      .setProtectedHeader(KEY)
      .sign(privateKey);
    forged = null;
  });
  server.on('request', provider.callback());

  async function askWho(ctx) {
    const { as: accountId } = ctx.query;
    if (accountId === undefined) {
      const buttons = [...people].map(
        ([name, { email }]) => `<p><button name="as" value="${name}">${email}</button></p>`,
      );
      ctx.body = `<!doctype html><html lang="en"><title>Company sign-in</title><main style="font: 1rem system-ui; margin: 3rem">
        <h1>Company sign-in</h1><p>This stands in for your company's provider. Who are you?</p>
        <form>${buttons.join('')}<p><button name="as" value="">Cancel</button></p></form></main>`;
      return;
    }
    const result = accountId ? { login: { accountId } } : { error: 'access_denied' };
    ctx.redirect(await provider.interactionResult(ctx.req, ctx.res, result));
  }

  return {
    url,
    people,
    env: {
      VRAI_OIDC_ISSUER: url,
      VRAI_OIDC_CLIENT_ID: CLIENT.client_id,
      VRAI_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    /** Goes through the provider's pages as a new browser would, and gives the address that it is sent back to. */
    async authorize(authorizeUrl, name) {
      const cookies = new Map();
      let next = new URL(authorizeUrl);
      while (next.origin === url) {
        if (next.pathname.startsWith('/interaction/')) next.searchParams.set('as', name ?? '');
        const answer = await fetch(next, { redirect: 'manual', headers: { cookie: [...cookies.values()].join('; ') } });
        for (const line of answer.headers.getSetCookie()) cookies.set(line.split('=')[0], line.split(';')[0]);
        if (!answer.headers.has('location')) throw new Error(`The provider answered ${await answer.text()}`);
        next = new URL(answer.headers.get('location'), url);
      }
      return next;
    },
    forge(claims) {
      forged = claims;
    },
    fail(mode: number | 'drop' | null) {
      outage = mode;
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
