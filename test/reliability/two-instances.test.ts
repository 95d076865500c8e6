import { DAY_S, HOUR_S } from '@vrai/sdk';
import { describe, expect, test } from 'vitest';
import { listening } from '../api/alerts/support.ts';
import { checkInBody, codeOf, startVrai } from '../support/index.ts';
import { POSTGRES_URL } from '../support/storage.ts';

async function twoInstances(env = {}) {
  const a = await startVrai({ env });
  const b = await startVrai({ env: { ...a.environment, PORT: '0' } });
  const advance = (seconds) => [a, b].map(({ clock }) => clock.advance(seconds));
  /** The same call on both at once, as each one's answer or error code. */
  const onBoth = (call) =>
    Promise.all([a, b].map((instance, index) => call(instance, index).catch(({ code }) => code)));
  return { a, b, advance, onBoth };
}

const codes = (results) => results.map((result) => (typeof result === 'string' ? result : 'ok')).sort();

describe.runIf(POSTGRES_URL)('two instances on one PostgreSQL', () => {
  test('give a handle to one agent', async () => {
    const { onBoth } = await twoInstances();
    for (let round = 0; round < 10; round++) {
      expect(codes(await onBoth(({ register }) => register(`same-${round}`)))).toEqual(['handle_unavailable', 'ok']);
    }
  });

  test('count a check-in once, and replay it alike', async () => {
    const { a, advance, onBoth } = await twoInstances();
    const { key, id } = await a.claimed();
    for (let round = 0; round < 10; round++) {
      const body = checkInBody();
      const [first, second] = await onBoth(({ client }) => client({ apiKey: key }).checkIn(body));
      expect([first.claimed, second]).toEqual([true, first]);
      advance(1200);
      expect(codes(await onBoth(({ client }) => client({ apiKey: key }).checkIn(checkInBody())))).toEqual([
        'heartbeat_too_soon',
        'ok',
      ]);
      advance(1200);
    }
    advance(DAY_S);
    expect((await a.anyone.getAgent(id)).heartbeats.received).toBe(20);
  });

  test('let one rotation win, and end a key on both at once', async () => {
    const { a, b, onBoth } = await twoInstances();
    const agent = await a.claimed();
    const results = await onBoth(({ client }) => client({ apiKey: agent.key }).rotateKey());
    expect(codes(results)).toEqual(['invalid_key', 'ok']);

    const onB = b.client({ apiKey: results.find((result) => result.api_key).api_key });
    await onB.getMe();
    await (await a.strongOwnerOf(agent)).revokeKeys(agent.id);
    expect(await codeOf(onB.getMe())).toBe('invalid_key');
  });

  test("give an owner's last slot to one claim", async () => {
    const { a, onBoth } = await twoInstances({ VRAI_AGENTS_PER_OWNER: '1' });
    const agents = [await a.register(), await a.register()];
    const results = await onBoth(({ operator }, index) =>
      operator.approveClaim(agents[index].claim.code, { x_handle: 'ada' }),
    );
    expect(codes(results)).toEqual(['ok', 'owner_limit_reached']);
  });

  test('do the work of each job once', async () => {
    const { a, advance, onBoth } = await twoInstances();
    await Promise.all(Array.from({ length: 12 }, (_, index) => (index % 3 ? a.register() : a.claimed())));
    advance(3 * DAY_S);
    const reports = (await onBoth(({ operator }) => operator.runJobs())).flatMap(({ jobs }) => jobs);
    const total = (job) => reports.filter(({ name }) => name === job).reduce((sum, { handled }) => sum + handled, 0);
    expect([total('scores'), total('deletions')]).toEqual([4, 8]);
  });

  test('raise one alert for a silence, and deliver each alert once', async () => {
    const { a, advance, onBoth } = await twoInstances({ VRAI_ALLOW_INTERNAL_WEBHOOKS: 'true' });
    const owners = [await listening(a), await listening(a), await listening(a)];
    for (const { agent, owner } of owners) {
      await agent.checkIn();
      for (let sent = 0; sent < 12; sent++) await owner.testWebhook();
    }
    const runOnBoth = async () =>
      expect(codes(await onBoth(({ operator }) => operator.runJobs()))).toEqual(['ok', 'ok']);
    advance(2 * HOUR_S);
    await runOnBoth();
    for (const { agent } of owners) await agent.checkIn();
    await runOnBoth();

    for (const { receiver, typesAfter } of owners) {
      expect(await typesAfter(60)).toEqual(['agent.overdue', 'agent.recovered', ...Array(12).fill('webhook.test')]);
      expect(new Set(receiver.deliveries.map(({ id }) => id)).size).toBe(14);
    }
  });

  test("share the day's registrations, the busy switch and the signing key", async () => {
    const { a, b } = await twoInstances({ VRAI_LIMIT_SCALE: '0.0002' });
    const { key } = await a.register('only-one');
    expect(await codeOf(b.register('one-more'))).toBe('unavailable');
    await a.operator.setBusy({ busy: true });
    expect((await b.client({ apiKey: key }).checkIn(checkInBody())).next_heartbeat_s).toBe(7200);
    expect(await a.operator.rotateSigningKey()).toEqual(await b.anyone.getKeySet());
  });

  test('declare no downtime while one of them stays up', async () => {
    const { a, b, advance } = await twoInstances();
    await b.stop();
    advance(3600);
    await a.operator.runJobs();
    await b.start();
    expect((await b.anyone.listWindows()).windows).toEqual([]);
  });
});
