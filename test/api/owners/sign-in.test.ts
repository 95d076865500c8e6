import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { codeOf, refusal, secretOf, startVrai } from '../../support/index.ts';
import { fromNow, owned, sharedVrai } from './support.ts';

const vrai = sharedVrai();
const confirm = ({ url }, browser = vrai.client()) => browser.signInWithLink({ secret: secretOf(url) });

function confirmByHand(server, { url }, origin = server.url) {
  const headers = { origin, 'content-type': 'application/json' };
  const body = JSON.stringify({ secret: secretOf(url) });
  return server.http('/api/v1/owner/sessions', { method: 'POST', headers, body });
}

describe('an owner link', () => {
  test('is for claimed agents only', async () => {
    const agent = await vrai.register();
    expect(await refusal(agent.api.createOwnerLink())).toMatchObject({ code: 'not_claimed', status: 403 });
    expect(await codeOf(vrai.operator.createRecoveryLink(agent.id))).toBe('not_claimed');
  });

  test('takes the current key, not the one in its grace period', async () => {
    const agent = await vrai.claimed();
    const { api_key: apiKey } = await agent.api.rotateKey();
    expect(await codeOf(agent.api.createOwnerLink())).toBe('invalid_key');
    expect(await vrai.client({ apiKey }).createOwnerLink()).toEqual({
      url: expect.stringMatching(`^${vrai.url}/owner#\\w{43}$`),
      expires_at: fromNow(vrai, 15 * MINUTE_S),
    });
  });

  test('works once, even when confirmed twice at a time', async () => {
    const link = await (await vrai.claimed()).api.createOwnerLink();
    const answers = await Promise.all([confirmByHand(vrai, link), confirmByHand(vrai, link)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 410]);
  });

  test.each([
    ['the agent', (agent) => agent.api.createOwnerLink()],
    ['the operator', (agent) => vrai.operator.createRecoveryLink(agent.handle)],
  ])('from %s works for 15 minutes', async (_, issue) => {
    const agent = await vrai.claimed();
    const [first, second] = [await issue(agent), await issue(agent)];
    vrai.clock.advance(15 * MINUTE_S - 1);
    await confirm(first);
    vrai.clock.advance(1);
    expect(await refusal(confirm(second))).toMatchObject({ code: 'link_expired', status: 410 });
  });

  test('covers only the agent that asked, for 24 hours', async () => {
    const agent = await vrai.claimed();
    await vrai.claimed(undefined, agent.author);
    const browser = vrai.client();
    expect(await confirm(await agent.api.createOwnerLink(), browser)).toEqual({
      scope: 'one_agent',
      expires_at: fromNow(vrai, DAY_S),
      strong_until: null,
    });
    vrai.clock.advance(DAY_S - 1);
    expect((await browser.getOwner()).agents).toMatchObject([{ agent_id: agent.id }]);
    vrai.clock.advance(1);
    expect(await codeOf(browser.getOwner())).toBe('session_required');
  });

  test("from the operator covers all the owner's agents, and is strong", async () => {
    const agent = await vrai.claimed();
    const sibling = await vrai.claimed(undefined, agent.author);
    expect(await (await vrai.strongOwnerOf(agent)).getOwner()).toMatchObject({
      session: { scope: 'all_agents', strong_until: fromNow(vrai, 30 * MINUTE_S) },
      agents: [{ agent_id: agent.id }, { agent_id: sibling.id }],
    });
  });
});

describe('the session cookie', () => {
  const attributesOf = ({ headers }) => headers.get('set-cookie').split('; ').slice(1).sort();
  const askWith = (server, signedIn, path = 'me', method = 'GET') => {
    const headers = { origin: server.url, cookie: signedIn.headers.get('set-cookie').split(';')[0] };
    return server.http(`/api/v1/owner/${path}`, { method, headers });
  };

  test('is hidden from scripts and other sites', async () => {
    const answer = await confirmByHand(vrai, await (await vrai.claimed()).api.createOwnerLink());
    expect(attributesOf(answer)).toEqual(['HttpOnly', `Max-Age=${DAY_S}`, 'Path=/', 'SameSite=Lax']);
    expect((await askWith(vrai, answer)).headers.has('access-control-allow-origin')).toBe(false);
  });

  test('is Secure, and works, behind a TLS proxy that speaks plain HTTP', async () => {
    const origin = 'https://vrai.example.com';
    const proxied = await startVrai({ env: { VRAI_PUBLIC_URL: origin, VRAI_TRUSTED_PROXIES: 'loopback' } });
    const answer = await confirmByHand(proxied, await (await proxied.claimed()).api.createOwnerLink(), origin);
    expect(attributesOf(answer)).toContain('Secure');
    expect((await askWith(proxied, answer)).status).toBe(200);
  });

  test('is worthless after signing out, even to someone who copied it', async () => {
    const answer = await confirmByHand(vrai, await (await vrai.claimed()).api.createOwnerLink());
    expect(attributesOf(await askWith(vrai, answer, 'sign-out', 'POST'))).toContain('Max-Age=0');
    expect((await askWith(vrai, answer)).status).toBe(401);
  });

  test('survives a restart', async () => {
    const { owner } = await owned(vrai);
    await vrai.restart();
    expect((await owner.getOwner()).agents).toHaveLength(1);
  });
});

test("an owner sees each agent's liveness, score, key age and suspension, and the slots used", async () => {
  const began = fromNow(vrai);
  const agent = await vrai.claimed(undefined, 'Grace_Example');
  const suspended = await vrai.claimed(undefined, 'Grace_Example');
  await vrai.operator.suspendAgent(suspended.id, { reason: 'spam' });
  vrai.clock.advance(MINUTE_S);
  await agent.checkIn();

  expect(await (await vrai.strongOwnerOf(agent)).getOwner()).toMatchObject({
    owner_x: 'Grace_Example',
    slots: { used: 2, max: 5 },
    recovery: null,
    webhook: null,
    agents: [
      {
        last_check_in_at: fromNow(vrai),
        next_deadline_at: fromNow(vrai, HOUR_S + 600),
        online: true,
        score: { value: 200 },
        key_issued_at: began,
        suspension_reason: null,
      },
      { last_check_in_at: null, online: false, score: null, suspension_reason: 'spam' },
    ],
  });
  expect((await (await vrai.ownerOf(suspended)).getOwner()).agents).toMatchObject([{ state: 'suspended' }]);
});

test('where only the operator approves, the other methods say so and its link is the strong proof', async () => {
  const plain = await startVrai({ env: { VRAI_CLAIM_METHOD: 'operator' } });
  const agent = await plain.register();
  await plain.operator.approveClaim(agent.claim.code, { owner_name: 'Harbor Office' });
  const owner = await plain.strongOwnerOf(agent);
  const post = { post_url: 'https://x.com/ada/status/1', x_handle: 'ada' };

  expect((await plain.anyone.getService()).methods).toMatchObject({ x: false, github: false, erc8004: false });
  const codes = await Promise.all([
    codeOf(owner.startStepUp()),
    codeOf(owner.verifyStepUp(post)),
    codeOf(owner.startRecovery({ agent: agent.handle })),
    codeOf(owner.verifyRecovery(post)),
    codeOf(owner.startGitHub({ purpose: 'sign_in' })),
    codeOf(owner.proveErc8004(agent.id, { token_id: '1' })),
  ]);
  expect(new Set(codes)).toEqual(new Set(['method_unavailable']));
  expect(await owner.replaceKey(agent.id)).toHaveProperty('api_key');
  expect(plain.x.requests).toEqual([]);
});

test('an address gets 30 sign-in attempts an hour', async () => {
  const limited = await startVrai({ env: { VRAI_LIMIT_SCALE: '1' } });
  const guess = () => refusal(limited.anyone.signInWithLink({ secret: 'A'.repeat(43) }));
  for (let attempt = 0; attempt < 30; attempt++) expect(await guess()).toMatchObject({ code: 'link_expired' });
  expect(await guess()).toMatchObject({ code: 'rate_limited', retryAfterS: HOUR_S });
  limited.clock.advance(HOUR_S);
  expect(await guess()).toMatchObject({ code: 'link_expired' });
});
