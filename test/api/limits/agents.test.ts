import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { checkInBody, codeOf, refusal } from '../../support/index.ts';
import { startLimited, tally } from './steps.ts';

test('the 61st check-in request locks check-ins for one hour, which further requests do not extend', async () => {
  const vrai = await startLimited();
  const [agent, neighbour] = [await vrai.register(), await vrai.register()];
  expect(await tally(60, agent.checkIn)).toEqual({ ok: 1, heartbeat_too_soon: 59 });
  vrai.clock.advance(HOUR_S - 1);
  expect(await refusal(agent.checkIn())).toMatchObject({ status: 429, code: 'rate_limited', retryAfterS: 3600 });
  vrai.clock.advance(HOUR_S - 1);
  expect(await refusal(agent.checkIn())).toMatchObject({ code: 'rate_limited', retryAfterS: 1 });
  expect([await tally(1, neighbour.checkIn), await tally(1, () => agent.api.getMe())]).toEqual([{ ok: 1 }, { ok: 1 }]);
  vrai.clock.advance(1);
  expect(await tally(1, agent.checkIn)).toEqual({ ok: 1 });
});

test('60 check-in requests in each hour are never locked out', async () => {
  const vrai = await startLimited();
  const agent = await vrai.register();
  await tally(60, agent.checkIn);
  vrai.clock.advance(HOUR_S);
  expect(await tally(60, agent.checkIn)).toEqual({ ok: 1, heartbeat_too_soon: 59 });
});

test("a rotation resets no count, and the owner's replacing the key does", async () => {
  const vrai = await startLimited();
  const agent = await vrai.claimed();
  await tally(61, agent.checkIn);
  const checkInWith = ({ api_key: apiKey }) => codeOf(vrai.client({ apiKey }).checkIn(checkInBody()));
  expect(await checkInWith(await agent.api.rotateKey())).toBe('rate_limited');
  expect(await checkInWith(await (await vrai.strongOwnerOf(agent)).replaceKey(agent.id))).toBe('heartbeat_too_soon');
});

test('other calls have 720 an hour, apart from check-ins', async () => {
  const vrai = await startLimited();
  const agent = await vrai.claimed();
  expect(await tally(721, () => agent.api.getMe())).toEqual({ ok: 720, rate_limited: 1 });
  expect(await tally(1, agent.checkIn)).toEqual({ ok: 1 });
  vrai.clock.advance(HOUR_S - 1);
  expect(await refusal(agent.api.getMyCard())).toMatchObject({ code: 'rate_limited', retryAfterS: 1 });
  vrai.clock.advance(1);
  expect((await agent.api.getMe()).handle).toBe(agent.handle);
});

test('rotations and owner links have 10 an hour each', async () => {
  const vrai = await startLimited();
  let { api } = await vrai.claimed();
  expect(await tally(11, () => api.createOwnerLink())).toEqual({ ok: 10, rate_limited: 1 });
  for (let count = 0; count < 10; count++) api = vrai.client({ apiKey: (await api.rotateKey()).api_key });
  expect(await refusal(api.rotateKey())).toMatchObject({ code: 'rate_limited', retryAfterS: 3600 });
  vrai.clock.advance(HOUR_S);
  expect(await tally(1, () => api.rotateKey())).toEqual({ ok: 1 });
});

test('tokens, events, rotations, owner links and other calls use up nothing of each other, here scaled to a 1,000th', async () => {
  const vrai = await startLimited({ VRAI_LIMIT_SCALE: '0.001' });
  const { api } = await vrai.claimed();
  for (const [allowed, call] of [
    [36, () => api.createIdentityToken({ audience: 'https://translator.example' })],
    [36, () => api.recordEvents({ events: [{ type: 'task.done' }] })],
    [1, () => api.getMe()],
    [1, () => api.createOwnerLink()],
  ]) {
    expect(await tally(allowed + 1, call)).toEqual({ ok: allowed, rate_limited: 1 });
  }
  expect(await tally(1, () => api.rotateKey())).toEqual({ ok: 1 });
});
