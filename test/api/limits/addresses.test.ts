import { HOUR_S } from '@vrai/sdk';
import { expect, test } from 'vitest';
import { codeOf, refusal } from '../../support/index.ts';
import { at } from '../check-ins/steps.ts';
import { startLimited, tally } from './steps.ts';

const HOME = '203.0.113.7';
const ELSEWHERE = '203.0.113.8';

let count = 0;
const registerFrom = (vrai, address) => vrai.from(address).register({ handle: `scout-${++count}` });

test('an address registers 10 agents an hour and 50 a day', async () => {
  const vrai = await startLimited();
  const register = () => registerFrom(vrai, HOME);
  for (let hour = 0; hour < 5; hour++) {
    expect(await tally(12, register)).toEqual({ ok: 10, rate_limited: 2 });
    vrai.clock.advance(HOUR_S - 1);
    expect(await codeOf(register())).toBe('rate_limited');
    vrai.clock.advance(1);
  }
  expect(await refusal(register())).toMatchObject({ code: 'rate_limited', retryAfterS: 19 * HOUR_S });
  expect(await tally(1, () => registerFrom(vrai, ELSEWHERE))).toEqual({ ok: 1 });
  vrai.clock.advance(19 * HOUR_S);
  expect(await tally(1, register)).toEqual({ ok: 1 });
});

test('a registration that is refused uses none of the ten', async () => {
  const vrai = await startLimited();
  expect(await tally(12, () => vrai.register('tide-reader'))).toEqual({ ok: 1, handle_unavailable: 11 });
  expect(await tally(10, () => vrai.register())).toEqual({ ok: 9, rate_limited: 1 });
});

test("past the day's 5,000 registrations, here scaled to 5, there are none until midnight", async () => {
  const vrai = await startLimited({ VRAI_LIMIT_SCALE: '0.001' });
  const register = () => registerFrom(vrai, `2001:db8:${count}::1`);
  expect(await tally(7, register)).toEqual({ ok: 5, unavailable: 2 });
  await vrai.restart();
  vrai.clock.set(at('23:59:59'));
  expect(await refusal(register())).toMatchObject({ status: 503, retryAfterS: 1 });
  vrai.clock.advance(1);
  expect(await tally(1, register)).toEqual({ ok: 1 });
});

test('claims, sign-ins, domain checks, other proofs and webhook tests have 30 an hour each', async () => {
  const vrai = await startLimited();
  const { secret } = await vrai.register();
  const home = vrai.from(HOME);
  const signIn = (address) => vrai.from(address).signInWithLink({ secret });
  const post = { post_url: 'https://x.com/ada', x_handle: 'ada' };
  for (const [code, attempt] of [
    ['session_required', () => home.proveDomain({ domain: 'example.com' })],
    ['session_required', () => home.verifyStepUp(post)],
    ['session_required', () => home.testWebhook()],
    ['invalid_field', () => home.verifyClaim({ secret, ...post })],
    ['link_expired', () => signIn(HOME)],
  ]) {
    expect(await tally(31, attempt)).toEqual({ [code]: 30, rate_limited: 1 });
  }
  expect(await refusal(signIn(HOME))).toMatchObject({ code: 'rate_limited', retryAfterS: 3600 });
  expect(await codeOf(signIn(ELSEWHERE))).toBe('link_expired');
  vrai.clock.advance(HOUR_S);
  expect(await codeOf(signIn(HOME))).toBe('link_expired');
});

test('public reads have 600 a minute, cached or not', async () => {
  const vrai = await startLimited();
  const home = vrai.from(HOME);
  expect(await tally(601, () => home.listLatest())).toEqual({ ok: 600, rate_limited: 1 });
  vrai.clock.advance(59);
  expect(await refusal(home.getStats())).toMatchObject({ code: 'rate_limited', retryAfterS: 1 });
  expect(await tally(1, () => vrai.from(ELSEWHERE).getStats())).toEqual({ ok: 1 });
  vrai.clock.advance(1);
  expect(await tally(1, () => home.getStats())).toEqual({ ok: 1 });
});

test('the key set, images and other public reads are counted apart, here scaled to 6', async () => {
  const vrai = await startLimited({ VRAI_LIMIT_SCALE: '0.01' });
  const { anyone } = vrai;
  const { handle } = await vrai.register();
  for (const read of [() => anyone.getBadge(handle), () => anyone.getStats(), () => anyone.getKeySet()]) {
    expect(await tally(7, read)).toEqual({ ok: 6, rate_limited: 1 });
  }
});

test('registration requests and calls from pages each have 600 a minute, here scaled to 6', async () => {
  const { anyone } = await startLimited({ VRAI_LIMIT_SCALE: '0.01' });
  expect(await tally(7, () => anyone.register({ handle: 'vrai' }))).toEqual({ handle_unavailable: 6, rate_limited: 1 });
  expect(await tally(7, () => anyone.getOwner())).toEqual({ session_required: 6, rate_limited: 1 });
});

test('after 60 failed authentications in a minute, valid keys from that address still work', async () => {
  const vrai = await startLimited();
  const agent = await vrai.register();
  const stale = vrai.client({ apiKey: `vrai_sk_${'a'.repeat(43)}`, operatorToken: 'o'.repeat(32) });
  expect(await tally(61, () => stale.getMe())).toEqual({ invalid_key: 60, rate_limited: 1 });
  expect(await codeOf(stale.listClaims())).toBe('rate_limited');
  expect([await tally(1, agent.checkIn), await tally(1, () => vrai.operator.listClaims())]).toEqual([
    { ok: 1 },
    { ok: 1 },
  ]);
  vrai.clock.advance(60);
  expect(await codeOf(stale.getMe())).toBe('invalid_key');
});

/** With one read a minute for each caller, the second of two reads shows whether they are the same one. */
async function areOneCaller(vrai, first, second) {
  vrai.clock.advance(60);
  await vrai.from(first).getStats();
  return 'rate_limited' in (await tally(1, () => vrai.from(second).getStats()));
}

test('behind trusted proxies, the caller is the nearest forwarded address that is not one of them', async () => {
  const vrai = await startLimited({ VRAI_LIMIT_SCALE: '0.001', VRAI_TRUSTED_PROXIES: 'loopback, 192.0.2.0/24' });
  for (const [first, second, same] of [
    [HOME, ELSEWHERE, false],
    [`198.51.100.1, ${HOME}`, `198.51.100.2, ${HOME}`, true],
    [`${HOME}, 192.0.2.1`, `${HOME}, 192.0.2.2`, true],
    [`${HOME}, 192.0.2.1`, `${ELSEWHERE}, 192.0.2.1`, false],
    [`${HOME}:50001, 192.0.2.1:443`, `${ELSEWHERE}:50001, 192.0.2.1:443`, false],
    [`${HOME}:50001`, `${HOME}:50002`, true],
    [HOME, `::ffff:${HOME}`, true],
    ['2001:db8:1::1', '[2001:DB8:1:ffff::2]:443', true],
    ['2001:db8:1:ffff::1', '2001:db8:2::1', false],
    ['unknown', 'not an address', true],
  ]) {
    expect(await areOneCaller(vrai, first, second), `${first} and ${second}`).toBe(same);
  }
});

test.each(['', '192.0.2.0/24'])(
  'with the trusted proxies "%s", a forwarded address is ignored, with one warning',
  async (proxies) => {
    const vrai = await startLimited({ VRAI_LIMIT_SCALE: '0.001', VRAI_TRUSTED_PROXIES: proxies });
    expect(await areOneCaller(vrai, HOME, ELSEWHERE)).toBe(true);
    expect(vrai.logs.filter((line) => line.includes('VRAI_TRUSTED_PROXIES'))).toHaveLength(1);
  },
);
