import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../support/index.ts';
import { claimInSilence, endOf, inSeconds, linkOf, lookUp, miss, sharedVrai, submit } from './support.ts';

const vrai = await sharedVrai();
const LIFETIME_S = 48 * HOUR_S;
const OVERLAP_S = 15 * MINUTE_S;
const currentClaim = async (agent) => (await agent.api.getMe()).claim;

async function agentWithTwoClaims() {
  const agent = await vrai.register();
  vrai.clock.advance(LIFETIME_S - OVERLAP_S);
  return { agent, next: linkOf((await agent.checkIn()).claim) };
}

test('a claim can be completed until 48 hours have passed', async () => {
  const [early, late] = [await vrai.register(), await vrai.register()];
  vrai.clock.advance(LIFETIME_S - 1);
  expect(await endOf(vrai.claim(early))).toBe('completed');
  vrai.clock.advance(1);
  expect(await endOf(vrai.claim(late))).toBe('link_expired');
});

test('a claim survives nine turned-down posts', async () => {
  const agent = await vrai.register();
  expect(await miss(vrai, agent, 9)).toEqual({ state: 'open', reason: 'code_not_found', attempts_left: 1 });
  expect(await vrai.claim(agent)).toMatchObject({ state: 'completed', attempts_left: 1 });
});

test('the tenth turned-down post ends the claim', async () => {
  const outcome = await miss(vrai, await vrai.register(), 10);
  expect(outcome).toEqual({ state: 'rejected', reason: 'code_not_found', attempts_left: 0 });
});

describe('a link answers 410', () => {
  test.each([
    ['completed', (agent) => vrai.claim(agent)],
    ['expired', () => vrai.clock.advance(LIFETIME_S)],
    ['used up', (agent) => miss(vrai, agent, 10)],
    ['rejected', (agent) => vrai.operator.rejectClaim(agent.claim.code)],
    ['deleted with its agent', (agent) => agent.api.deleteMe()],
  ])('once its claim is %s', async (_, end) => {
    const agent = await vrai.register();
    await end(agent);
    const asked = vrai.x.requests.length;
    const calls = [
      lookUp(vrai, agent),
      submit(vrai, agent, vrai.x.post({ author: 'late', text: agent.claim.code }), 'late'),
      vrai.operator.approveClaim(agent.claim.code, { owner_name: 'Late' }),
      vrai.operator.rejectClaim(agent.claim.code),
    ];
    expect(await Promise.all(calls.map(codeOf))).toEqual(Array(4).fill('link_expired'));
    expect(vrai.x.requests).toHaveLength(asked);
  });

  test.each([
    ['made up', () => 'x'.repeat(51)],
    ['the public code', ({ claim }) => claim.code],
    ['cut short', ({ secret }) => secret.slice(0, -1)],
    ["another claim's, behind this code", ({ secret }, other) => secret.slice(0, 8) + other.secret.slice(8)],
  ])('when its secret is %s', async (_, forge) => {
    const secret = forge(await vrai.register(), await vrai.register());
    expect(await codeOf(lookUp(vrai, { secret }))).toBe('link_expired');
  });
});

describe.each([
  ['a check-in', async (agent) => (await agent.checkIn()).claim],
  ['GET /agents/me', currentClaim],
])('%s brings the successor', (_, ask) => {
  test.each([
    ['15 minutes before the claim expires', LIFETIME_S - OVERLAP_S, null],
    ['an hour after the claim was used up', HOUR_S, (agent) => miss(vrai, agent, 10)],
    ['a day after a person rejected the claim', DAY_S, (agent) => vrai.operator.rejectClaim(agent.claim.code)],
  ])('%s, and no sooner', async (_, waitS, end) => {
    const [early, due] = [await vrai.register(), await vrai.register()];
    for (const agent of [early, due]) await end?.(agent);

    vrai.clock.advance(waitS - 1);
    expect(await ask(early)).toEqual(end ? null : early.claim);
    vrai.clock.advance(1);
    const successor = await ask(due);
    expect(successor.code).not.toBe(due.claim.code);
    expect(successor.expires_at).toBe(inSeconds(vrai, LIFETIME_S));
    expect(await lookUp(vrai, linkOf(successor))).toMatchObject({ state: 'open', attempts_left: 10 });
    expect(await currentClaim(due)).toEqual(successor);
  });

  test('with a full 48 hours, however late it is fetched', async () => {
    const agent = await vrai.register();
    vrai.clock.advance(3 * DAY_S);
    expect((await ask(agent)).expires_at).toBe(inSeconds(vrai, LIFETIME_S));
  });
});

describe('with two valid claims', () => {
  test('each lasts until its own expiry', async () => {
    const { agent, next } = await agentWithTwoClaims();
    vrai.clock.advance(OVERLAP_S - 1);
    expect(await endOf(lookUp(vrai, agent))).toBe('open');
    vrai.clock.advance(1);
    expect(await endOf(lookUp(vrai, agent))).toBe('link_expired');
    expect(await endOf(lookUp(vrai, next))).toBe('open');
  });

  test.each(['older', 'newer'])('completing the %s ends the other', async (which) => {
    const { agent, next } = await agentWithTwoClaims();
    const [used, other] = which === 'older' ? [agent, next] : [next, agent];
    expect(await endOf(vrai.claim(used))).toBe('completed');
    expect(await codeOf(lookUp(vrai, other))).toBe('link_expired');
  });

  test("one's code does not serve the other", async () => {
    const { agent, next } = await agentWithTwoClaims();
    const { post_text: text } = await lookUp(vrai, agent);
    expect(await vrai.claim(next, undefined, { text })).toMatchObject({ reason: 'code_not_found' });
    expect((await lookUp(vrai, agent)).attempts_left).toBe(10);
  });

  test('using up the older brings no third', async () => {
    const { agent, next } = await agentWithTwoClaims();
    await miss(vrai, agent, 10);
    vrai.clock.advance(HOUR_S);
    expect(await currentClaim(agent)).toEqual(next.claim);
  });

  test('only one can be in review, and the other can still complete', async () => {
    const { agent, next } = await agentWithTwoClaims();
    await claimInSilence(vrai, agent);
    expect(await codeOf(claimInSilence(vrai, next))).toBe('claim_in_review');
    expect(await currentClaim(agent)).toEqual(next.claim);
    expect(await vrai.claim(next)).toMatchObject({ state: 'completed', attempts_left: 10 });
    expect(await codeOf(vrai.operator.approveClaim(agent.claim.code))).toBe('link_expired');
  });
});
