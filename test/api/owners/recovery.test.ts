import { DAY_S, HOUR_S, MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { checkInBody, codeOf, secretOf } from '../../support/index.ts';
import { addWallet, fromNow, postBy, recover, sharedVrai, signInWithWallet, steppedUp } from './support.ts';

const vrai = sharedVrai();

const queued = async ({ handle }) =>
  (await vrai.operator.listRecoveries()).recoveries.find(({ agents }) => agents.includes(handle));
const noticesOf = async (agent) => (await agent.checkIn()).notices;

test('an owner who lost the key recovers by post after 24 hours, and the id and score stay', async () => {
  const agent = await vrai.claimed();
  const sibling = await vrai.claimed(undefined, agent.author);
  const readyAt = fromNow(vrai, DAY_S);
  const { browser, recovery } = await recover(vrai, agent);
  expect(recovery).toMatchObject({ state: 'pending', reason: null, ready_at: readyAt });
  expect(await noticesOf(sibling)).toEqual([{ code: 'recovery_pending', at: readyAt }]);
  expect((await (await vrai.ownerOf(sibling)).getOwner()).recovery).toEqual({ ready_at: readyAt });

  vrai.clock.advance(DAY_S - 1);
  expect(await codeOf(browser.completeRecovery())).toBe('recovery_not_ready');
  expect(await codeOf(browser.getOwner())).toBe('session_required');
  vrai.clock.advance(1);
  expect(await browser.getRecovery()).toMatchObject({ state: 'ready' });
  expect(await browser.completeRecovery()).toEqual({
    scope: 'all_agents',
    expires_at: fromNow(vrai, 7 * DAY_S),
    strong_until: fromNow(vrai, 30 * MINUTE_S),
  });
  expect(await codeOf(browser.completeRecovery())).toBe('link_expired');

  const { score } = await vrai.anyone.getAgent(agent.id);
  const { api_key: apiKey } = await browser.replaceKey(agent.id);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ agent_id: agent.id, score });
  expect(await noticesOf(sibling)).toEqual([]);
});

test('a thief who rotates first cannot stop the owner, and is left with nothing', async () => {
  const agent = await vrai.claimed();
  const thief = { api: vrai.client({ apiKey: (await agent.api.rotateKey()).api_key }) };
  const { browser } = await recover(vrai, agent);
  vrai.clock.advance(DAY_S);
  const thiefsBrowser = await vrai.ownerOf(thief);
  const { url } = await thief.api.createOwnerLink();
  expect(await codeOf(thiefsBrowser.cancelRecovery())).toBe('step_up_required');

  await browser.completeRecovery();
  expect(await codeOf(thiefsBrowser.getOwner())).toBe('session_required');
  expect(await codeOf(thiefsBrowser.signInWithLink({ secret: secretOf(url) }))).toBe('link_expired');
  await browser.replaceKey(agent.id);
  expect(await codeOf(thief.api.checkIn(checkInBody()))).toBe('invalid_key');
});

test("a thief who also got a post by trickery is put out through the operator's link", async () => {
  const agent = await vrai.claimed();
  const wallet = await addWallet(await steppedUp(vrai, agent));
  const thief = await signInWithWallet(vrai, wallet);
  const { api_key: apiKey } = await thief.replaceKey(agent.id);

  const owner = await vrai.strongOwnerOf(agent);
  await owner.removeProof('wallet');
  await owner.replaceKey(agent.id);
  expect(await codeOf(thief.getOwner())).toBe('session_required');
  expect(await codeOf(signInWithWallet(vrai, wallet))).toBe('unknown_identity');
  expect(await codeOf(vrai.client({ apiKey }).getMe())).toBe('invalid_key');
});

test('the owner cancels a recovery that a trickster started', async () => {
  const agent = await vrai.claimed();
  const { browser } = await recover(vrai, agent);
  const owner = await steppedUp(vrai, agent);
  await owner.cancelRecovery();
  expect((await owner.getOwner()).recovery).toBeNull();
  expect(await noticesOf(agent)).toEqual([]);
  vrai.clock.advance(DAY_S);
  expect(await codeOf(browser.completeRecovery())).toBe('link_expired');
});

test("a stranger's attempt disturbs neither the agents nor the owner's own recovery", async () => {
  const agent = await vrai.claimed();
  const owner = vrai.client();
  const post = postBy(vrai, agent.author, (await owner.startRecovery({ agent: agent.id })).post_text);

  const { browser: stranger, recovery } = await recover(vrai, agent, 'stranger');
  expect(recovery).toMatchObject({ state: 'open', reason: 'author_mismatch', ready_at: null });
  expect(await stranger.verifyRecovery(post)).toMatchObject({ state: 'open', reason: 'code_not_found' });
  expect(await codeOf(stranger.completeRecovery())).toBe('recovery_not_ready');
  expect(await noticesOf(agent)).toEqual([]);
  expect(await queued(agent)).toBeUndefined();
  expect(await owner.verifyRecovery(post)).toMatchObject({ state: 'pending' });
});

test('a renamed owner gets in, and the stranger who took the old name does not', async () => {
  const agent = await vrai.claimed();
  vrai.x.rename(agent.author, 'moved_on');
  expect((await recover(vrai, agent)).recovery).toMatchObject({ state: 'open', reason: 'author_mismatch' });
  const strangers = await vrai.claimed(undefined, agent.author);
  expect((await (await vrai.strongOwnerOf(strangers)).getOwner()).agents).toMatchObject([{ agent_id: strangers.id }]);

  expect((await recover(vrai, agent, 'moved_on')).recovery).toMatchObject({ state: 'pending' });
  expect((await vrai.anyone.getAgent(agent.id)).owner_x).toBe('moved_on');
});

test('only a claimed agent can be named', async () => {
  const start = (agent) => codeOf(vrai.client().startRecovery({ agent }));
  expect(await start((await vrai.register()).handle)).toBe('not_claimed');
  expect(await start('no-such-agent')).toBe('not_found');
});

test('starting or submitting again does not restart the wait', async () => {
  const agent = await vrai.claimed();
  const { browser, recovery } = await recover(vrai, agent);
  vrai.clock.advance(HOUR_S);
  expect(await browser.startRecovery({ agent: agent.id })).toEqual(recovery);
  expect(await browser.verifyRecovery(postBy(vrai, agent.author, recovery.post_text))).toEqual(recovery);
});

test.each([
  ['a code', 30 * MINUTE_S, 'stranger'],
  ['an accepted post', 14 * DAY_S, undefined],
])('%s lapses after %i s', async (_, lifetimeS, author) => {
  const { browser } = await recover(vrai, await vrai.claimed(), author);
  vrai.clock.advance(lifetimeS - 1);
  expect(await browser.getRecovery()).toMatchObject({ expires_at: fromNow(vrai, 1) });
  vrai.clock.advance(1);
  expect(await codeOf(browser.completeRecovery())).toBe('link_expired');
});

test('time in which the owner could not have cancelled does not count', async () => {
  const { browser } = await recover(vrai, await vrai.claimed());
  await vrai.operator.declareWindow({ starts_at: fromNow(vrai, HOUR_S), ends_at: fromNow(vrai, 3 * HOUR_S) });
  vrai.clock.advance(DAY_S + 2 * HOUR_S - 1);
  expect(await codeOf(browser.completeRecovery())).toBe('recovery_not_ready');
  vrai.clock.advance(1);
  expect(await browser.completeRecovery()).toMatchObject({ scope: 'all_agents' });
});

describe('the operator', () => {
  async function inReview() {
    const agent = await vrai.claimed();
    vrai.x.deletePost(agent.postId);
    return { agent, ...(await recover(vrai, agent)) };
  }

  test('decides when no earlier post is left, however long that takes', async () => {
    const { agent, browser, recovery } = await inReview();
    expect(recovery).toMatchObject({ state: 'in_review', ready_at: null });
    vrai.clock.advance(3 * DAY_S);
    expect(await codeOf(browser.completeRecovery())).toBe('recovery_not_ready');

    const entry = await queued(agent);
    expect(entry).toMatchObject({ state: 'in_review', owner_x: agent.author, x_handle: agent.author });
    await vrai.operator.approveRecovery(entry.recovery_id);
    expect(await browser.completeRecovery()).toMatchObject({ scope: 'all_agents' });
    expect(await queued(agent)).toBeUndefined();
  });

  test('rejects a recovery, whose post then vouches for nobody', async () => {
    const { agent, browser } = await inReview();
    await vrai.operator.rejectRecovery((await queued(agent)).recovery_id);
    expect(await codeOf(browser.getRecovery())).toBe('link_expired');
    expect((await recover(vrai, agent)).recovery).toMatchObject({ state: 'in_review' });
  });

  test('cuts the wait short, without undoing a later rename', async () => {
    const agent = await vrai.claimed();
    const { browser } = await recover(vrai, agent);
    vrai.x.rename(agent.author, 'later_name');
    await steppedUp(vrai, { ...agent, author: 'later_name' });
    await vrai.operator.approveRecovery((await queued(agent)).recovery_id);
    await browser.completeRecovery();
    expect((await browser.getOwner()).owner_x).toBe('later_name');
  });
});
