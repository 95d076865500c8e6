import { randomUUID } from 'node:crypto';
import { DAY_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { checkInBody, codeOf, refusal, secretOf } from '../../support/index.ts';
import { addWallet, fromNow, identityOf, owned, recover, runJobsAfter, sharedVrai, steppedUp } from './support.ts';

const vrai = sharedVrai();
const confirm = ({ url }) => vrai.client().signInWithLink({ secret: secretOf(url) });

test.each(['revokeKeys', 'replaceKey'])(
  "%s ends every key, link and link session of that agent, and no other's",
  async (action) => {
    const { agent, owner } = await owned(vrai);
    const sibling = await vrai.claimed(undefined, agent.author);
    const [linked, siblingsBrowser] = [await steppedUp(vrai, agent), await vrai.ownerOf(sibling)];
    const link = await agent.api.createOwnerLink();
    const rotation = { idempotencyKey: randomUUID() };
    const { api_key: apiKey } = await agent.api.rotateKey(rotation);

    await owner[action](agent.id);
    expect(await codeOf(agent.checkIn())).toBe('invalid_key');
    expect(await codeOf(agent.api.rotateKey(rotation))).toBe('invalid_key');
    expect(await codeOf(vrai.client({ apiKey }).getMe())).toBe('invalid_key');
    expect(await codeOf(confirm(link))).toBe('link_expired');
    expect(await codeOf(linked.getOwner())).toBe('session_required');
    expect(await sibling.checkIn()).toMatchObject({ claimed: true });
    expect((await siblingsBrowser.getOwner()).agents).toHaveLength(1);
  },
);

test("an owner who came by a link can replace the key again when the answer is lost, and a thief's session ends", async () => {
  const agent = await vrai.claimed();
  const [owner, thief] = [await steppedUp(vrai, agent), await vrai.ownerOf(agent)];
  const lost = await owner.replaceKey(agent.id);
  const { api_key: apiKey } = await owner.replaceKey(agent.id);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ claimed: true });
  expect(await codeOf(vrai.client({ apiKey: lost.api_key }).getMe())).toBe('invalid_key');
  expect(await codeOf(thief.getOwner())).toBe('session_required');
});

test('an agent whose keys were revoked stays, and works again with a new key', async () => {
  const { agent, owner } = await owned(vrai);
  await owner.revokeKeys(agent.id);
  expect((await owner.getOwner()).agents).toMatchObject([{ state: 'claimed', key_issued_at: null }]);
  const { api_key: apiKey } = await owner.replaceKey(agent.id);
  expect(await vrai.client({ apiKey }).checkIn(checkInBody())).toMatchObject({ claimed: true });
});

describe('a release', () => {
  test('keeps the agent and its key, and drops its owner, proofs, score and listing', async () => {
    const { agent, owner } = await owned(vrai);
    await addWallet(owner);
    await agent.api.publishCard(softwareCard());
    await owner.releaseAgent(agent.id);

    expect(await agent.api.getMe()).toMatchObject({
      state: 'unclaimed',
      score: null,
      proofs: [],
      claim: { expires_at: fromNow(vrai, 2 * DAY_S) },
    });
    expect(await vrai.anyone.getAgent(agent.id)).toMatchObject({ owner_x: null, claimed_at: null, proofs: [] });
    expect(await agent.api.getMyCard()).toMatchObject({ listed: false });
    expect((await vrai.anyone.listAgents({ q: agent.handle })).agents).toEqual([]);
    expect(await owner.getOwner()).toMatchObject({ agents: [], slots: { used: 0 }, proofs: [{ type: 'wallet' }] });
  });

  test('leaves the former owner no link, recovery or post that reaches the agent', async () => {
    const { agent, owner } = await owned(vrai);
    await addWallet(owner);
    const link = await agent.api.createOwnerLink();
    const { browser } = await recover(vrai, agent);
    await owner.releaseAgent(agent.id);
    await vrai.claim({ secret: secretOf((await agent.api.getMe()).claim.url) });

    expect(await identityOf(vrai, agent)).toEqual({ proofs: [], points: 100 });
    expect((await agent.checkIn()).notices).toEqual([]);
    expect(await codeOf(confirm(link))).toBe('link_expired');
    expect((await recover(vrai, agent)).recovery).toMatchObject({ reason: 'author_mismatch' });
    expect(await vrai.stepUp(await vrai.ownerOf(agent), agent.author)).toMatchObject({ reason: 'author_mismatch' });
    vrai.clock.advance(DAY_S);
    await browser.completeRecovery();
    expect(await codeOf(browser.replaceKey(agent.id))).toBe('forbidden');
  });

  test('frees the slot at once, and a 40-day-old agent survives the next sweep', async () => {
    const agent = await vrai.claimed();
    for (let more = 0; more < 4; more++) await vrai.claimed(undefined, agent.author);
    vrai.clock.advance(40 * DAY_S);
    const sixth = await vrai.register();
    expect(await codeOf(vrai.claim(sixth, agent.author))).toBe('owner_limit_reached');

    await (await steppedUp(vrai, agent)).releaseAgent(agent.id);
    expect(await vrai.claim(sixth, agent.author)).toMatchObject({ state: 'completed' });
    await runJobsAfter(vrai);
    expect(await agent.api.getMe()).toMatchObject({ state: 'unclaimed' });
  });
});

test('a deleted agent is gone with its key, and its handle is held for 90 days', async () => {
  const { agent, owner } = await owned(vrai);
  await owner.deleteAgent(agent.id);
  expect(await codeOf(agent.api.getMe())).toBe('invalid_key');
  expect(await codeOf(vrai.anyone.getAgent(agent.id))).toBe('not_found');
  expect(await codeOf(owner.deleteAgent(agent.id))).toBe('not_found');

  vrai.clock.advance(90 * DAY_S - 1);
  expect(await codeOf(vrai.register(agent.handle))).toBe('handle_unavailable');
  vrai.clock.advance(1);
  expect((await vrai.register(agent.handle)).id).not.toBe(agent.id);
});

test('a suspended agent can have its key replaced, but be neither released nor deleted', async () => {
  const { agent, owner } = await owned(vrai);
  await vrai.operator.suspendAgent(agent.id, { reason: 'abuse' });
  expect(await codeOf(owner.releaseAgent(agent.id))).toBe('agent_suspended');
  expect(await codeOf(owner.deleteAgent(agent.id))).toBe('agent_suspended');
  expect(await refusal(owner.deleteOwner())).toMatchObject({ code: 'owner_has_agents', status: 409 });
  const { api_key: apiKey } = await owner.replaceKey(agent.id);
  expect(await vrai.client({ apiKey }).getMe()).toMatchObject({ state: 'suspended' });
});
