import { randomUUID } from 'node:crypto';
import { MINUTE_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { softwareCard } from '../../support/cards.ts';
import { checkInBody, codeOf, startVrai } from '../../support/index.ts';
import { endOf, endsOf, inSeconds, keyWorks, lookUp, sharedVrai, withoutTable } from '../claims/support.ts';

const vrai = await sharedVrai();
const GRACE_S = 10 * MINUTE_S;
const rotate = (apiKey, idempotencyKey = undefined) => vrai.client({ apiKey }).rotateKey({ idempotencyKey });
const working = (...keys) => Promise.all(keys.map((key) => keyWorks(vrai, key)));

describe('a rotation', () => {
  test('leaves the old key 10 minutes', async () => {
    const agent = await vrai.register();
    const { api_key: key, previous_key_expires_at: endsAt } = await rotate(agent.key);
    expect(endsAt).toBe(inSeconds(vrai, GRACE_S));
    vrai.clock.advance(GRACE_S - 1);
    expect(await working(agent.key, key)).toEqual([true, true]);
    expect((await agent.checkIn()).notices).toEqual([{ code: 'key_expiring', expires_at: endsAt }]);
    vrai.clock.advance(1);
    expect(await working(agent.key, key)).toEqual([false, true]);
    expect(await codeOf(agent.checkIn())).toBe('invalid_key');
  });

  test('brings no notice to the new key', async () => {
    const { api_key: apiKey } = await rotate((await vrai.register()).key);
    expect((await vrai.client({ apiKey }).checkIn(checkInBody())).notices).toEqual([]);
  });

  test('lets the old key do nothing but check in and read its record', async () => {
    const { api, key } = await vrai.claimed();
    await rotate(key);
    const calls = [
      api.rotateKey(),
      api.createOwnerLink(),
      api.updateMe({ description: 'Stolen' }),
      api.deleteMe(),
      api.publishCard(softwareCard()),
      api.listMyEvents(),
      api.createIdentityToken({ audience: 'https://example.com' }),
    ];
    expect(await endsOf(calls)).toEqual(calls.map(() => 'invalid_key'));
  });

  test('ends at once the key that was still in its grace', async () => {
    const agent = await vrai.register();
    const second = (await rotate(agent.key)).api_key;
    const third = (await rotate(second)).api_key;
    expect(await working(agent.key, second, third)).toEqual([false, true, true]);
  });

  test.each([undefined, '{}'])('takes the body %s, and needs no Idempotency-Key', async (body) => {
    const { key } = await vrai.register();
    const headers = { authorization: `Bearer ${key}`, ...(body && { 'content-type': 'application/json' }) };
    const send = () => vrai.http('/api/v1/agents/me/rotate-key', { method: 'POST', headers, body });
    expect((await send()).status).toBe(200);
    expect((await send()).status).toBe(401);
  });

  test('works while the agent is suspended', async () => {
    const agent = await vrai.claimed();
    await vrai.operator.suspendAgent(agent.id, { reason: 'abuse' });
    expect(await keyWorks(vrai, (await rotate(agent.key)).api_key)).toBe(true);
  });

  test('that storage fails leaves the key as it was', async () => {
    const { key } = await vrai.register();
    expect(await withoutTable(vrai, 'Event', () => codeOf(rotate(key)))).toBe('internal');
    expect(await endOf(rotate(key))).toBe('ok');
  });

  test('racing another succeeds once', async () => {
    const { key } = await vrai.register();
    const calls = [rotate(key), rotate(key)];
    expect(await endsOf(calls)).toEqual(['invalid_key', 'ok']);
    expect(await working(key, (await Promise.any(calls)).api_key)).toEqual([true, true]);
  });
});

describe('a rotation repeated with its Idempotency-Key', () => {
  async function lostAnswer() {
    const [agent, idempotencyKey] = [await vrai.claimed(), randomUUID()];
    return { agent, idempotencyKey, lost: await rotate(agent.key, idempotencyKey) };
  }

  test('gives a new key, ends the lost one, and does not extend the grace', async () => {
    const { agent, idempotencyKey, lost } = await lostAnswer();
    vrai.clock.advance(GRACE_S - 1);
    await agent.checkIn();
    const again = await rotate(agent.key, idempotencyKey);
    expect(again.previous_key_expires_at).toBe(lost.previous_key_expires_at);
    vrai.clock.advance(1);
    expect(await codeOf(rotate(agent.key, idempotencyKey))).toBe('invalid_key');
    expect(await working(agent.key, lost.api_key, again.api_key)).toEqual([false, false, true]);
  });

  test.each([
    ['the new key has been used', ({ lost }) => vrai.client({ apiKey: lost.api_key }).getMe()],
    ['the Idempotency-Key is another', (request) => Object.assign(request, { idempotencyKey: randomUUID() })],
    ['the owner has replaced the key', async ({ agent }) => (await vrai.strongOwnerOf(agent)).replaceKey(agent.id)],
  ])('is refused when %s', async (_, change) => {
    const request = await lostAnswer();
    await change(request);
    expect(await codeOf(rotate(request.agent.key, request.idempotencyKey))).toBe('invalid_key');
  });

  test('at the same moment leaves one new key working', async () => {
    const [{ key }, idempotencyKey] = [await vrai.register(), randomUUID()];
    const answers = await Promise.all([rotate(key, idempotencyKey), rotate(key, idempotencyKey)]);
    expect((await working(...answers.map(({ api_key }) => api_key))).sort()).toEqual([false, true]);
  });
});

test('keys, claim links and the chance to repeat all outlive a restart', async () => {
  const own = await startVrai();
  const [agent, idempotencyKey] = [await own.register(), randomUUID()];
  const { api_key: key } = await agent.api.rotateKey();
  const lost = await own.anyone.register({ handle: 'unheard' }, { idempotencyKey });
  await own.restart();

  expect([await keyWorks(own, agent.key), await keyWorks(own, key)]).toEqual([true, true]);
  expect(await endOf(lookUp(own, agent))).toBe('open');
  expect((await own.anyone.register({ handle: 'unheard' }, { idempotencyKey })).agent_id).toBe(lost.agent_id);
});
