import { describe, expect, test } from 'vitest';
import { codeOf, refusal, START } from '../../support/index.ts';
import { claimInSilence, endOf, endsOf, keyWorks, postFor, queued, sharedVrai, submit } from '../claims/support.ts';

const vrai = await sharedVrai();
const FIELDS = { description: 'Reads tides.', runtime: 'openclaw', model_family: 'qwen' };

describe('GET /agents/me', () => {
  test('follows the agent from unclaimed through claimed to suspended', async () => {
    const agent = await vrai.register('tide-reader', FIELDS);
    const unclaimed = {
      agent_id: agent.id,
      handle: 'tide-reader',
      claimed: false,
      state: 'unclaimed',
      runtime: 'openclaw',
      model_family: 'qwen',
      created_at: START,
      claimed_at: null,
      claim: agent.claim,
      score: null,
      proofs: [],
      profile_url: `${vrai.url}/a/tide-reader`,
      untrusted_description: 'Reads tides.',
    };
    expect(await agent.api.getMe()).toEqual(unclaimed);

    vrai.clock.advance(60);
    await vrai.claim(agent);
    const claimed = { ...unclaimed, claimed: true, state: 'claimed', claimed_at: '2026-11-02T10:16:00Z', claim: null };
    expect(await agent.api.getMe()).toEqual({ ...claimed, score: expect.objectContaining({ value: 200, max: 1000 }) });

    await vrai.operator.suspendAgent(agent.id, { reason: 'spam' });
    expect(await agent.api.getMe()).toEqual({ ...claimed, state: 'suspended' });
  });

  test.each([undefined, 'nonsense', `vrai_sk_${'a'.repeat(43)}`])('refuses the key %s', async (apiKey) => {
    expect(await refusal(vrai.client({ apiKey }).getMe())).toMatchObject({ status: 401, code: 'invalid_key' });
  });
});

test('a good key that asks for an owner link before the claim is told so', async () => {
  const { api } = await vrai.register();
  expect(await refusal(api.createOwnerLink())).toMatchObject({ status: 403, code: 'not_claimed' });
});

describe('PATCH /agents/me', () => {
  test('changes only what it is sent, and the public sees it at once', async () => {
    const { api, id } = await vrai.claimed(undefined, undefined, FIELDS);
    const before = await api.getMe();
    await vrai.anyone.getAgent(id);
    expect(await api.updateMe({ runtime: 'goose' })).toEqual({ ...before, runtime: 'goose' });
    await api.updateMe({ description: 'Reads charts.', model_family: 'llama' });
    expect(await vrai.anyone.getAgent(id)).toMatchObject({
      runtime: 'goose',
      model_family: 'llama',
      untrusted_description: 'Reads charts.',
    });
    expect((await api.updateMe({ description: null })).untrusted_description).toBeNull();
  });

  test('logs an event only when something changed', async () => {
    const { api } = await vrai.register(undefined, FIELDS);
    for (const body of [{}, FIELDS, { runtime: 'goose' }, { runtime: 'goose' }]) await api.updateMe(body);
    expect(JSON.stringify(await api.listMyEvents()).match(/agent\.updated/g)).toHaveLength(1);
  });

  test('does not bring back text that the operator hid', async () => {
    const { api, id } = await vrai.claimed(undefined, undefined, FIELDS);
    await vrai.operator.hideText(id);
    expect((await api.updateMe({ description: 'Again' })).untrusted_description).toBe('Again');
    expect((await vrai.anyone.getAgent(id)).untrusted_description).toBeNull();
  });

  test.each([
    [{ handle: 'renamed' }, 'unknown_field', 'body'],
    [{ runtime: 'abacus' }, 'invalid_field', 'runtime'],
    [{ runtime: 'goose', description: 'a'.repeat(281) }, 'invalid_field', 'description'],
  ])('changes nothing for a bad request (%#)', async (body, code, field) => {
    const { api } = await vrai.register();
    expect(await refusal(api.updateMe(body))).toMatchObject({ code, field });
    expect((await api.getMe()).runtime).toBe('other');
  });
});

describe('DELETE /agents/me', () => {
  test('removes an unclaimed agent with its keys and its review, and frees the handle', async () => {
    const agent = await vrai.register();
    await agent.checkIn();
    await claimInSilence(vrai, agent);
    await vrai.anyone.getAgent(agent.handle);
    const { api_key: apiKey } = await agent.api.rotateKey();
    await vrai.client({ apiKey }).deleteMe();

    expect([await keyWorks(vrai, agent.key), await keyWorks(vrai, apiKey)]).toEqual([false, false]);
    expect(await queued(vrai, agent)).toBeUndefined();
    expect(await codeOf(vrai.anyone.getAgent(agent.handle))).toBe('not_found');
    expect((await vrai.register(agent.handle)).id).not.toBe(agent.id);
  });

  test('is forbidden once the agent is claimed', async () => {
    const agent = await vrai.claimed();
    expect(await codeOf(agent.api.deleteMe())).toBe('forbidden');
    expect(await endOf(agent.api.getMe())).toBe('claimed');
  });

  test('racing the claim either deletes the agent or leaves it owned', async () => {
    const agent = await vrai.register();
    const post = await postFor(vrai, agent, 'Just_In_Time');
    const ends = await endsOf([submit(vrai, agent, post, 'Just_In_Time'), agent.api.deleteMe()]);
    expect(ends).toEqual((await keyWorks(vrai, agent.key)) ? ['completed', 'forbidden'] : ['link_expired', 'ok']);
  });
});

test('a suspended agent can neither change nor delete itself', async () => {
  const { api, id } = await vrai.register();
  await vrai.operator.suspendAgent(id, { reason: 'impersonation' });
  expect(await endsOf([api.updateMe(FIELDS), api.deleteMe()])).toEqual(['agent_suspended', 'agent_suspended']);
});
